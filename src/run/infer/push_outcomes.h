/* Works out what the program did with each cell that it pushed. */
#ifndef MAZEWALK_RUN_INFER_PUSH_OUTCOMES_H
#define MAZEWALK_RUN_INFER_PUSH_OUTCOMES_H

#include "run/infer/search_on_maze.h"

/* Fills in the facts, the peak, and each push's outcome, short of goals. */
void push_outcomes_find(struct search_on_maze *search);

/* Once goals are known: gives each pop its push's outcome, and counts the visited cells. */
void push_outcomes_finish(struct search_on_maze *search);

/* Whether a push is of a wall, or was reached through a thin one. */
bool push_is_walled(const struct search_on_maze *search, uint32_t push);

/* The push that the search was working on at its last step, or NO_STEP. */
uint32_t last_visited_push(const struct search_on_maze *search);

#endif
