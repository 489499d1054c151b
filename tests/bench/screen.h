/* Times the program's screen through a pseudo-terminal. Times are wall-clock milliseconds. */
#ifndef MAZEWALK_BENCH_SCREEN_H
#define MAZEWALK_BENCH_SCREEN_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>
#include <vterm.h>

struct window {
    int cols, rows;
};

struct screen {
    struct window window;
    int master;
    pid_t pid;
    VTerm *vterm;
    char *text;
    int64_t sent, received; /* when the last keys went, and the last output came */
    uint64_t frames;
    size_t matched; /* the bytes so far of the sequence that ends a frame */
};

/* Starts a command, and returns the time until its status line shows step 0. */
double screen_open(struct screen *screen, struct window window, const char *command);

/* Kills the program, and returns its peak memory in bytes. */
double screen_close(struct screen *screen);

/*
 * Returns the time until the screen shows `wanted`; for NULL, until the end of the next frame.
 * Keys that change nothing on the screen take no time.
 */
double screen_press(struct screen *screen, const char *keys, const char *wanted);

/* The same, for keys that lead to this step. */
double screen_press_for_step(struct screen *screen, const char *keys, uint64_t step);

/* Goes to a step through the dialog, and returns the time from Enter. */
double screen_seek(struct screen *screen, uint64_t step);

/* Goes to the end of the run, and returns its number of steps. */
uint64_t screen_run_to_end(struct screen *screen);

/* Waits until the program has stopped drawing and working. */
void screen_settle(struct screen *screen);

/* The CPU time that the program has used. */
double screen_cpu(const struct screen *screen);

/* The CPU time that the program uses in this much time. */
double screen_cpu_within(struct screen *screen, int milliseconds);

#endif
