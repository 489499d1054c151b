/* The maze that a generator starts from: every room walled in, with the start and goal in place. */
#ifndef MAZEWALK_GENERATORS_UNCARVED_H
#define MAZEWALK_GENERATORS_UNCARVED_H

#include "maze/maze.h"

/* The start is in the top left corner, and the goal in the bottom right. */
bool uncarved_rectangle(struct maze *maze, enum maze_style style, int rows, int cols,
                        struct failure *failure);

/* It has the mask's rooms, start and goal, and is at least rows x cols. */
bool uncarved_from_mask(struct maze *maze, const struct maze *mask, enum maze_style style, int rows,
                        int cols, struct failure *failure);

#endif
