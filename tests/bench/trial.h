/* Runs programs, and takes their CPU time and peak memory from wait4. */
#ifndef MAZEWALK_BENCH_TRIAL_H
#define MAZEWALK_BENCH_TRIAL_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/resource.h>

#include "base/macros.h"

enum {
    COMMAND_SIZE = 256,
    EXCERPT_SIZE = 256,
    MEBIBYTE = 1 << 20
};

struct trial {
    char command[COMMAND_SIZE];
    bool has_no_route;          /* so status 1 is no failure */
    double milliseconds, bytes; /* CPU time and peak memory */
    uint64_t lines;             /* of the output, which goes to a pipe */
    char head[EXCERPT_SIZE], tail[EXCERPT_SIZE];
};

/* A command is words between spaces; no shell reads it. */
struct trial trial_of(const char *format, ...) PRINTF_LIKE(1);

/* Runs them in turn, round after round while time allows, and keeps the quickest run of each. */
void trials_run(struct trial *trials, int count);

/* A single run, for what it makes or prints. */
struct trial trial_once(struct trial trial);

/* A number from the JSON that the command printed. */
double trial_field(const struct trial *trial, const char *name);

/* For the child of a fork. */
_Noreturn void become_command(const char *command);

double peak_bytes(const struct rusage *usage);

/* Sorts the samples. */
double median(double *samples, int count);

#endif
