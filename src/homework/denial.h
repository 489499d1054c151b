/* Finds denials: lines that say that there is no path. */
#ifndef MAZEWALK_HOMEWORK_DENIAL_H
#define MAZEWALK_HOMEWORK_DENIAL_H

#include "engine/scene.h"

/* From the weakest to the strongest. */
enum denial {
    DENIAL_NONE,
    DENIAL_UNCLEAR, /* "no path east", "No solution yet": it says more than that there is none */
    DENIAL_FAINT,   /* "None", "Path: []", "Done. No path. Bye!": it yields to any path */
    DENIAL_PLAIN    /* "No path", "BFS: the goal cannot be reached from (1, 0)" */
};

enum denial denial_of_line(const char *line, const struct maze *maze);

/* The outcome, if this is the line of `solve` or `trace` that gives it; else OUTCOME_RUNNING. */
enum outcome outcome_of_line(const char *line);

#endif
