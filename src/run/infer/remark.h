/* Says in plain facts how a search fell short, where that is no certain bug and so no finding. */
#ifndef MAZEWALK_RUN_INFER_REMARK_H
#define MAZEWALK_RUN_INFER_REMARK_H

#include "run/infer/search_on_maze.h"

/* Needs the goal and the findings. */
void remark_make(struct search_on_maze *search);

#endif
