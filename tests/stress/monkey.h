/*
 * Sends random keys, mouse events and resizes to the program on the test terminal. It looks at the
 * screen before each, so that it never leaves its folder or asks for an enormous maze.
 */
#ifndef MAZEWALK_TESTS_MONKEY_H
#define MAZEWALK_TESTS_MONKEY_H

#include <limits.h>

#include "base/random.h"
#include "support/terminal.h"

struct monkey {
    struct random random;
    int rows, cols;
    struct spot pointer;
    bool is_dragging;
    const char *screen;
    char device[PATH_MAX]; /* the program's end of the terminal */
    char diary[1024];      /* the latest events, for the report of a failure */
};

/* Starts a command as term_start does, with its standard error in the file ".errors". */
void monkey_start(struct monkey *monkey, const char *command);

/* These wait until the program has read the event. They return false once it has ended. */
bool monkey_act(struct monkey *monkey);
bool monkey_type(struct monkey *monkey, const char *keys);

#endif
