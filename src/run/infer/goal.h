/* Finds the goal, where the run shows one, and the path to it. */
#ifndef MAZEWALK_RUN_INFER_GOAL_H
#define MAZEWALK_RUN_INFER_GOAL_H

#include "run/infer/search_on_maze.h"

/* Sets the maze's goals, OUTCOME_GOAL, SEARCH_RETURN, `succeeded` and the path. */
void goal_find(struct search_on_maze *search);

#endif
