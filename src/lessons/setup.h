/* What is on show with a caption, and the lines of a lesson that say so. */
#ifndef MAZEWALK_LESSONS_SETUP_H
#define MAZEWALK_LESSONS_SETUP_H

#include "engine/options.h"

enum {
    LESSON_MOST_RUNS = 5
};

enum lesson_pane {
    LESSON_PANE_CALLS = 1 << 0, /* the calls, stack, queue or trail */
    LESSON_PANE_CODE = 1 << 1,
    LESSON_PANE_TREE = 1 << 2
};

enum lesson_overlay {
    LESSON_OVERLAY_NONE,
    LESSON_OVERLAY_ORDER,   /* each visited cell shows its place in the order of visits */
    LESSON_OVERLAY_DISTANCE /* each cell that has been reached shows its distance from the start */
};

struct lesson_setup {
    struct run_options runs[LESSON_MOST_RUNS]; /* several are compared, and then have no panes */
    int run_count;
    unsigned panes;
    enum lesson_overlay overlay;
};

/* That of a lesson with no set-up lines. */
struct lesson_setup setup_default(void);

/* Each reads what follows the colon of a line. */
bool setup_read_solvers(struct lesson_setup *setup, const char *text, struct failure *failure);
bool setup_read_panes(struct lesson_setup *setup, const char *text, struct failure *failure);
bool setup_read_overlay(struct lesson_setup *setup, const char *text, struct failure *failure);

#endif
