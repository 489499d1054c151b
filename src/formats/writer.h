/* What the writers of the formats share. */
#ifndef MAZEWALK_FORMATS_WRITER_H
#define MAZEWALK_FORMATS_WRITER_H

#include "formats/write.h"

/* A maze seen as blocks: itself, or the 2n+1 grid of a thin one. */
enum block {
    BLOCK_FLOOR,
    BLOCK_WALL,
    BLOCK_START,
    BLOCK_GOAL
};

size_t blocks_height(const struct maze *maze);
size_t blocks_width(const struct maze *maze);

/* Fills blocks_width() bytes with enum block. */
void blocks_row(const struct maze *maze, size_t row, uint8_t *blocks);

bool write_png(FILE *out, const struct maze *maze, struct failure *failure);

#endif
