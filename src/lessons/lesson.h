/* A lesson: the captions and set-ups in a maze's header lines. mazewalk(7) gives their syntax. */
#ifndef MAZEWALK_LESSONS_LESSON_H
#define MAZEWALK_LESSONS_LESSON_H

#include "engine/options.h"
#include "maze/maze.h"

enum {
    LESSON_MOST_RUNS = 5,
    LESSON_LINE_WIDTH = 78, /* a caption wraps into so many lines of this width */
    LESSON_LINES = 3
};

enum lesson_pane {
    LESSON_PANE_CALLS = 1 << 0, /* the calls, stack, queue or trail */
    LESSON_PANE_CODE = 1 << 1,
    LESSON_PANE_TREE = 1 << 2
};

enum lesson_overlay {
    LESSON_OVERLAY_NONE,
    LESSON_OVERLAY_ORDER,
    LESSON_OVERLAY_DISTANCE
};

struct lesson_setup {
    struct run_options runs[LESSON_MOST_RUNS]; /* several are compared, in lockstep */
    int run_count;
    unsigned panes;
    enum lesson_overlay overlay;
};

struct caption {
    const char *text;
    long line;
    int act;       /* from 0; it goes up where new runs begin, at their step 0 */
    uint64_t step; /* never less than that of the caption before it in the same act */
    struct lesson_setup setup;
};

/* Its texts are the maze's, which must outlive it. */
struct lesson {
    const char *title; /* or "" */
    struct caption *captions;
    size_t count, capacity; /* there is at least one */
};

/*
 * Runs the solvers to find each caption's step, and to hold the "expect" lines against them.
 * After a failure there is nothing to free.
 */
bool lesson_parse(struct lesson *lesson, const struct maze *maze, struct failure *failure);

/* Harmless on a lesson that is all zeros, which is also what it leaves. */
void lesson_free(struct lesson *lesson);

#endif
