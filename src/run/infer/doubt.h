/* Checks the chosen search against evidence that did not choose it, and says what is unsure. */
#ifndef MAZEWALK_RUN_INFER_DOUBT_H
#define MAZEWALK_RUN_INFER_DOUBT_H

#include "run/infer/best_search.h"
#include "run/infer/search_on_maze.h"

/* Sets the inference's `doubt`, and `may_be_wrong`. Needs the goal, if there is a search. */
void doubt_make(struct search_on_maze *search, const struct best_search *choice);

#endif
