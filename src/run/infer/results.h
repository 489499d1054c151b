/* Tells a recursive call's success from its failure, whatever values the program uses for them. */
#ifndef MAZEWALK_RUN_INFER_RESULTS_H
#define MAZEWALK_RUN_INFER_RESULTS_H

#include "run/infer/review.h"

/* Sets `has_results`, `first_success` and each push's `succeeded`. Needs the outcomes. */
void results_find(struct search_review *review);

#endif
