/* Finds where a search stopped because it was done, as opposed to running out of cells. */
#ifndef MAZEWALK_RUN_INFER_STOP_H
#define MAZEWALK_RUN_INFER_STOP_H

#include "run/infer/review.h"

struct search_stop {
    uint32_t push; /* that was being visited, or NO_STEP if the search did not stop */
    uint32_t call;
    uint32_t since; /* the event at which it took up that cell, or came back to it */
    uint32_t test;  /* that of the line which decided it, as near as can be told */
};

struct search_stop stop_find(struct search_review *review);

#endif
