/*
 * Several runs are compared as a race, in which each visits one cell in a round. Steps would not be
 * fair: a queue spends two on every cell, and a recursion that never turns back spends one.
 *
 * Round 0 is step 0. A run's round N ends at the last step before its visit N + 1, so it takes in
 * the pushes, pops and returns that follow from visit N.
 */
#ifndef MAZEWALK_EXPLAIN_RACE_H
#define MAZEWALK_EXPLAIN_RACE_H

#include "engine/timeline.h"

enum race_progress {
    RACE_FAILED, /* for lack of memory */
    RACE_UNDER_WAY,
    RACE_ARRIVED
};

/* The round that a run is in. A solver that may enter a cell again has a visit for each time. */
uint64_t race_round(const struct scene *scene);

/* The last round of a run whose end is known. */
uint64_t race_length(const struct timeline *timeline);

/* Moves a run toward the end of a round until the clock passes `deadline`, which may be NEVER. */
enum race_progress race_seek(struct timeline *timeline, uint64_t round, int64_t deadline,
                             struct failure *failure);

#endif
