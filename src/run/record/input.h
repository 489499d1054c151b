/* The standard input of a recorded program. One of these serves every run of that program. */
#ifndef MAZEWALK_RUN_RECORD_INPUT_H
#define MAZEWALK_RUN_RECORD_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* Someone at a terminal. The program never has the terminal itself, which stays the caller's. */
struct program_console {
    /*
     * Called every few milliseconds while the program runs no lines, as when it waits for input.
     * Shows what is new in `output`, which is all so far, the typed lines included. Returns without
     * waiting: the size of a line put in `typed`, with its newline; 0 if there is none yet; or -1
     * for the end of input.
     */
    ssize_t (*converse)(void *context, const char *output, size_t output_size, char *typed,
                        size_t size);
    void *context;
};

/* Set `console`, or `descriptor` and perhaps `once`, and leave the rest zero. */
struct program_input {
    const struct program_console *console; /* if not NULL, each run asks afresh */
    int descriptor;                        /* else a file or pipe: each run reads the same bytes */
    bool once; /* there is to be one run, so a pipe is left with all that the program does not read
                */

    bool begun;
    off_t start; /* of a file */
    char *kept;  /* all that has come from a pipe, or been typed in this run */
    size_t kept_size, kept_capacity;
};

/* Carries a program's input to it during one run. */
struct input_feed {
    struct program_input *input;
    int source; /* what the program reads, or -1 for nothing */
    int pipe;   /* its other end while there is more to send, or -1 */
    size_t sent;
    char *output; /* what the console has been shown */
    size_t output_size, output_capacity;
    bool exhausted; /* all that there is to send has been kept */
};

/* `input` may be NULL. On failure, errno tells why. */
bool input_feed_open(struct input_feed *feed, struct program_input *input);

/* Sends what can be sent without waiting. */
void input_feed_pump(struct input_feed *feed);

/* Gives the console its turn, if there is one. What is typed is also added to the output file. */
void input_feed_converse(struct input_feed *feed, int output_file);

void input_feed_close(struct input_feed *feed);

void program_input_free(struct program_input *input);

#endif
