/* A maze as a generator finds it: every room open and walled in, the start and the goal in place.
 */
#ifndef MAZEWALK_GENERATORS_BLANK_H
#define MAZEWALK_GENERATORS_BLANK_H

#include "generators/recipe.h"

/* After a failure there is nothing to free. */
bool blank_make(struct maze *maze, const struct recipe *recipe, struct failure *failure);

/* Opens a room in what was outside, and walls it in. */
void blank_add_room(struct maze *maze, cell_id room);

/* Fails, naming the bound, if the recipe's size is too small or too large. */
bool blank_check_size(const struct recipe *recipe, struct failure *failure);

#endif
