/* A lesson's solvers, run as its file is read, to find its moments and to test its claims. */
#ifndef MAZEWALK_LESSONS_DRY_RUN_H
#define MAZEWALK_LESSONS_DRY_RUN_H

#include "engine/scene.h"
#include "lessons/setup.h"

/* All zeros has no runs yet. */
struct dry_run {
    struct scene scenes[LESSON_MOST_RUNS];
    int count;
    uint64_t step;  /* all the scenes are at it, or have ended before it */
    int line_label; /* the line of code that has been reached within that step, or NO_LABEL... */
    int line_count; /* ...and how often that line has run in the step, this time included */
    uint64_t spent; /* steps of the runs before these */
};

/* Ends the runs that there were, and puts these at step 0. */
bool dry_run_begin(struct dry_run *dry_run, const struct maze *maze,
                   const struct lesson_setup *setup, struct failure *failure);
void dry_run_end(struct dry_run *dry_run);

/* The run with this solver's name or this number from 1; "" is the first. NULL on failure. */
struct scene *dry_run_find(struct dry_run *dry_run, const char *name, struct failure *failure);

/* These go on to `step`, or to a run's end. They fail at a lesson's limit of steps. */
bool dry_run_advance_one(struct dry_run *dry_run, struct scene *scene, uint64_t step,
                         struct failure *failure);
bool dry_run_advance_all(struct dry_run *dry_run, uint64_t step, struct failure *failure);

#endif
