/* Lines that say in words how a program ended: with no path, with no result, or with an error. */
#ifndef MAZEWALK_HOMEWORK_ENDINGS_H
#define MAZEWALK_HOMEWORK_ENDINGS_H

#include "engine/scene.h"

/* From the weakest to the strongest. */
enum denial {
    DENIAL_NONE,
    DENIAL_UNCLEAR, /* "no path east", "No solution yet": it says more than that there is none */
    DENIAL_FAINT,   /* "None", "Path: []", "Done. No path. Bye!": it yields to any path */
    DENIAL_PLAIN    /* "No path", "BFS: the goal cannot be reached from (1, 0)" */
};

enum error_report {
    ERROR_NONE,
    ERROR_POSSIBLE,  /* "Error: no such file", after which a program may yet go on */
    ERROR_TRACEBACK, /* the heading of Python's report, whose cause comes last */
    ERROR_FATAL      /* from a compiler, an interpreter or the system */
};

enum denial line_denial(const char *line, const struct maze *maze);

/* The outcome, if this is the line of `solve` or `trace` that gives it; else OUTCOME_RUNNING. */
enum outcome line_outcome(const char *line);

enum error_report line_error(const char *line);

#endif
