/* The first maze that a newcomer sees: one on which the solvers plainly differ. */
#ifndef MAZEWALK_GENERATORS_SHOWCASE_MAZE_H
#define MAZEWALK_GENERATORS_SHOWCASE_MAZE_H

#include "generators/recipe.h"

/* Many forks and a few loops. */
struct recipe showcase_recipe(uint64_t seed);

/*
 * Moves the recipe's seed on to one whose maze leads the recursive solver into dead ends, and then
 * to a path that is clearly longer than the shortest. In a tiny maze there may be no such seed.
 */
bool showcase_choose_seed(struct recipe *recipe, struct failure *failure);

#endif
