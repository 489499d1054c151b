/*
 * Writes a file whole or not at all. The bytes go to a temporary file beside it, which takes its
 * place at the end; its permissions, and a symbolic link to it, stay as they were.
 */
#ifndef MAZEWALK_BASE_OUTPUT_FILE_H
#define MAZEWALK_BASE_OUTPUT_FILE_H

#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>

#include "base/failure.h"

struct output {
    FILE *stream;
    char target[PATH_MAX];
    char temporary[PATH_MAX]; /* empty for a pipe or device, which is written directly */
    sigset_t old_signals; /* Ctrl-C and such signals are blocked while the temporary file exists */
};

/* A path of NULL or "-" is standard output. */
bool output_open(struct output *output, const char *path, struct failure *failure);

/* Ends the output, and fails if any write to the stream did. */
bool output_commit(struct output *output, struct failure *failure);

/* Ends the output, and leaves the old file as it was. */
void output_discard(struct output *output);

/* Whether such a signal is pending. A long job should then stop, and discard its output. */
bool output_is_interrupted(void);

#endif
