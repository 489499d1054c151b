/* Finds the maze in an array that is larger than it, as `char maze[100][100]` is. */
#ifndef MAZEWALK_RUN_INFER_PADDING_H
#define MAZEWALK_RUN_INFER_PADDING_H

#include "maze/cell_wall_grid.h"
#include "run/infer/value_grid.h"

/* Makes absent the ends of lines and what was never initialised, and drops what is left empty. */
void padding_remove(struct program_grid *grid, const struct recording *recording);

/*
 * Zeros may be padding, or floor, or walls. Gives the part of a grid that is in use, to judge by
 * its other values, the cells that were visited, and the program's integers, which may be sizes.
 */
struct program_grid padding_trim_zeros(const struct program_grid *grid,
                                       const struct recording *recording, struct box visited,
                                       const struct access_list *scope, bool is_zero_floor);

/* The part of a grid of structs in which some field has been written, if that is much smaller. */
struct program_grid padding_trim_objects(const struct program_grid *grid,
                                         const struct grid_reader *reader,
                                         const struct access_list *parts);

#endif
