/* What is on show with a caption, and the lines of a lesson that say so. */
#ifndef MAZEWALK_LESSONS_SETUP_H
#define MAZEWALK_LESSONS_SETUP_H

#include "engine/timeline.h"

enum {
    LESSON_MOST_RUNS = 5,
    LESSON_LONGEST_SETUP = 255 /* bytes of a set-up line */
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
    bool is_race; /* they move by rounds (explain/race.h), and not step for step */
    unsigned panes;
    enum language language; /* of the code pane; see setup_language */
    enum lesson_overlay overlay;
};

/* That of a lesson with no set-up lines. */
struct lesson_setup setup_default(void);

/* Reads what follows the colon of a line. */
typedef bool setup_reader(struct lesson_setup *setup, const char *text, struct failure *failure);

setup_reader setup_read_solvers, setup_read_race, setup_read_panes, setup_read_overlay;

/* A real language that the user has asked for wins over the lesson's own. */
enum language setup_language(const struct lesson_setup *setup, enum language asked);

/* Fills `runs` with the set-up's, at step 0. After a failure there is nothing to destroy. */
bool setup_open_runs(const struct lesson_setup *setup, const struct maze *maze,
                     struct timeline **runs, struct failure *failure);

/* Takes a run to a step or to the end of a round, or to its own end if that comes first. */
bool setup_seek_run(struct timeline *run, uint64_t step, bool is_round, struct failure *failure);

#endif
