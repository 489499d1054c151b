/* Finds the goal, where the run shows one, and the path to it. */
#ifndef MAZEWALK_RUN_INFER_GOAL_H
#define MAZEWALK_RUN_INFER_GOAL_H

#include "run/infer/review.h"

/* Sets the maze's goals, OUTCOME_GOAL, SEARCH_RETURN, `succeeded` and the path. */
void goal_find(struct search_review *review);

#endif
