/* Makes mazes from recipes, and measures them without the generators' help. */
#ifndef MAZEWALK_TESTS_MEASURE_H
#define MAZEWALK_TESTS_MEASURE_H

#include "generators/recipe.h"

struct measures {
    int open, parts, loops, dead_ends;
    int squares; /* 2x2 cells with no wall among them */
    int leaks;   /* sides of open cells that have no wall against the outside */
};

struct measures measure(const struct maze *maze);

/* For each cell, the number from 1 of the part that it is in, or 0. The caller frees it. */
int *number_parts(const struct maze *maze);

/* The recipe must be a good one. */
struct maze maze_from_recipe(struct recipe recipe);

#endif
