/* Works out what the program did with each cell that it pushed. */
#ifndef MAZEWALK_RUN_INFER_OUTCOMES_H
#define MAZEWALK_RUN_INFER_OUTCOMES_H

#include "run/infer/review.h"

/* Fills in the facts, the peak, and each push's outcome, short of goals. */
void outcomes_find(struct search_review *review);

/* Once goals are known: gives each pop its push's outcome, and counts the visited cells. */
void outcomes_finish(struct search_review *review);

/* Whether a push is of a wall, or was reached through a thin one. */
bool outcomes_is_walled(const struct search_review *review, uint32_t push);

/* The push that the search was working on at its last step, or NO_STEP. */
uint32_t outcomes_last_visit(const struct search_review *review);

#endif
