/* Turns the cells that enter and leave a frontier into steps, and tells its kind by their order. */
#ifndef MAZEWALK_RUN_INFER_FRONTIER_H
#define MAZEWALK_RUN_INFER_FRONTIER_H

#include "run/infer/candidate.h"

struct frontier_change {
    uint32_t event, call;
    struct place place;
    bool enters;
};

/* Begin with {0}. */
struct frontier_log {
    struct frontier_change *changes;
    size_t count, capacity;
    bool has_gaps;  /* it may lack a few entries, and the exits of cells that were only skipped */
    bool has_moves; /* cells changed places in it, as in a heap */
    uint32_t last_exit; /* once exits are moved back: the event at which the last one really was */
    bool out_of_memory;
};

void frontier_log_add(struct frontier_log *log, struct frontier_change change);

/*
 * A cell that is popped and at once pushed again, as the top of a path is, never left. Drops those
 * pairs, and says whether there were any.
 */
bool frontier_log_drop_peeks(struct frontier_log *log);

/* Whether a neighbour enters before the start leaves: the loop takes a cell out when done with it.
 */
bool frontier_log_leaves_late(const struct frontier_log *log);

/* Moves each exit back to where its turn began. Returns how many changes lead up to the last turn.
 */
size_t frontier_log_leave_early(struct frontier_log *log);

void frontier_log_free(struct frontier_log *log);

/*
 * Replaces the candidate's steps and kind. A cell is reached from the last one popped or, if the
 * candidate visits on the push, from the top of the stack. The kind is SEARCH_LOOP if the frontier
 * never had two cells to choose from. False if a cell leaves that is not there.
 */
bool frontier_make_steps(struct candidate *candidate, const struct frontier_log *log);

#endif
