/* A maze as rows of blocks, for the formats that have only those: itself, or its 2n+1 grid. */
#ifndef MAZEWALK_FORMATS_BLOCKS_H
#define MAZEWALK_FORMATS_BLOCKS_H

#include <stdio.h>

#include "maze/maze.h"

enum block {
    BLOCK_FLOOR,
    BLOCK_WALL,
    BLOCK_START,
    BLOCK_GOAL
};

size_t blocks_height(const struct maze *maze);
size_t blocks_width(const struct maze *maze);

/* Fills blocks_width() bytes with enum block. It needs room for twice as many. */
void blocks_row(const struct maze *maze, size_t row, uint8_t *blocks);

/* At a pixel a block; in image.c. */
bool write_png(FILE *out, const struct maze *maze, struct failure *failure);

#endif
