/* A lesson's solvers, run as its file is read, to find its moments and to test its claims. */
#ifndef MAZEWALK_LESSONS_DRY_RUN_H
#define MAZEWALK_LESSONS_DRY_RUN_H

#include "lessons/setup.h"

/* All zeros has no runs yet. */
struct dry_run {
    struct timeline *runs[LESSON_MOST_RUNS];
    int count;
    bool is_race;
    uint64_t step;           /* or round. All the runs are at it, or have ended before it */
    int substeps[LANGUAGES]; /* the line of code that has been reached within that step */
    uint64_t spent;          /* of the lesson's limit of steps, besides `step` */
};

/* Ends the runs that there were, and puts these at step 0. */
bool dry_run_begin(struct dry_run *dry_run, const struct maze *maze,
                   const struct lesson_setup *setup, struct failure *failure);
void dry_run_end(struct dry_run *dry_run);

/* The run with this solver's name or this number from 1; "" is the first. NULL on failure. */
struct timeline *dry_run_find(struct dry_run *dry_run, const char *name, struct failure *failure);

/* All that follows fails at the lesson's limit of steps. */

/* Takes one run to a step, or to its end, and leaves the others. */
bool dry_run_seek_one(struct dry_run *dry_run, struct timeline *run, uint64_t step,
                      struct failure *failure);

/* Takes every run to a step, or in a race to a round; or to its end. */
bool dry_run_seek_all(struct dry_run *dry_run, uint64_t step, struct failure *failure);

/* Counts other work as so many steps. */
bool dry_run_spend(struct dry_run *dry_run, uint64_t steps, struct failure *failure);

/* The step that a run is at; or in a race, the round. */
uint64_t dry_run_step_of(const struct dry_run *dry_run, const struct timeline *run);

#endif
