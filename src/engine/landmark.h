/* Finds the next, or the previous, step at which something happens. */
#ifndef MAZEWALK_ENGINE_LANDMARK_H
#define MAZEWALK_ENGINE_LANDMARK_H

#include "engine/timeline.h"

enum landmark {
    LANDMARK_JUNCTION,  /* the search comes to a cell with three or four ways */
    LANDMARK_BACKTRACK, /* it turns back, or jumps to another branch */
    LANDMARK_SOLUTION,  /* --all counts a path */
    LANDMARK_POP,
    LANDMARK_DEPTH, /* the list is no deeper than `value` */
    LANDMARK_CELL   /* the search comes to the cell `value` */
};

/* Whether the step from `before` to the scene is one. */
bool landmark_is_reached(enum landmark landmark, uint32_t value, const struct scene *scene,
                         const struct run_state *before);

struct landmark_search {
    enum landmark landmark;
    uint32_t value;
    bool backward;

    bool done;
    uint64_t found; /* once done: the step; with no landmark on the way, the first or the last */

    uint64_t from;       /* the step to look on from */
    uint64_t to, window; /* going backward, it looks through the `window` steps up to `to` */
};

/* Begins from the timeline's present step. */
struct landmark_search landmark_search_begin(const struct timeline *timeline,
                                             enum landmark landmark, uint32_t value, bool backward);

/* Moves the timeline about until the search is done or the clock passes `deadline`. */
bool landmark_search_continue(struct landmark_search *search, struct timeline *timeline,
                              int64_t deadline, struct failure *failure);

#endif
