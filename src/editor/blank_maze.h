/* The maze that a new drawing begins as. */
#ifndef MAZEWALK_EDITOR_BLANK_MAZE_H
#define MAZEWALK_EDITOR_BLANK_MAZE_H

#include "maze/maze.h"

/* Makes a walled room of CELL_FLOOR or CELL_ROCK, with its start and goal in opposite corners. */
bool blank_maze_create(struct maze *maze, enum maze_style style, int64_t rows, int64_t cols,
                       enum cell_kind ground, struct failure *failure);

#endif
