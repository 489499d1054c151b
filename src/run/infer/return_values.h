/* Tells a recursive call's success from its failure, whatever values the program uses for them. */
#ifndef MAZEWALK_RUN_INFER_RETURN_VALUES_H
#define MAZEWALK_RUN_INFER_RETURN_VALUES_H

#include "run/infer/search_on_maze.h"

/* Sets `has_results`, `first_success` and each push's `succeeded`. Needs the outcomes. */
void return_values_judge(struct search_on_maze *search);

#endif
