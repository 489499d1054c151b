/*
 * A cell may list its sides: as letters or other signs, as in "NE", or by the neighbours that it
 * leads to. Each sign, and each way, gives a layer of flags that may be thin walls.
 */
#ifndef MAZEWALK_RUN_INFER_WALLS_FROM_LISTS_H
#define MAZEWALK_RUN_INFER_WALLS_FROM_LISTS_H

#include "run/infer/value_grid.h"

enum {
    MOST_SIDE_LAYERS = 2 + DIRECTIONS /* the neighbours to the east and south, and four signs */
};

/* One of the layers of a part of each item. False if there is none; else the caller frees it. */
bool walls_from_lists_read_layer(struct grid_reader *reader, const struct program_grid *grid,
                                 const struct access *part, int nth, struct program_grid *layer);

#endif
