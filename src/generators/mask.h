/* A mask tells which rooms of a grid lie inside a shape. */
#ifndef MAZEWALK_GENERATORS_MASK_H
#define MAZEWALK_GENERATORS_MASK_H

#include "formats/silhouette.h"
#include "maze/maze.h"

/*
 * Makes a block maze with a cell for each room, open where the room is inside. The silhouette keeps
 * its proportions and is centred, its pieces are joined, and the start and the goal lie far apart
 * on its edge. With `rows` and `cols` 0, it gets a size that shows it well.
 */
bool mask_make(struct maze *mask, const struct silhouette *silhouette, int rows, int cols,
               struct failure *failure);

#endif
