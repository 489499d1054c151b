/*
 * Rows of bytes that grow as a file is read. They are laid out as a maze's cells are, margin
 * included, so that the sheet becomes the maze with no second copy.
 */
#ifndef MAZEWALK_FORMATS_SHEET_H
#define MAZEWALK_FORMATS_SHEET_H

#include "maze/maze.h"

/* All zeros is an empty sheet. Bytes that nobody wrote are zero. */
struct sheet {
    uint8_t *bytes;
    size_t capacity, cleared;
    size_t expected; /* a guess at the cells to come, or 0 */
    size_t rows, cols, stride;
    int widenings;
};

/* Row -1 and column -1 are the margin. */
static inline uint8_t *sheet_row(const struct sheet *sheet, ptrdiff_t row)
{
    return sheet->bytes + (size_t)(row + 1) * sheet->stride + 1;
}

/* Grows to at least this size. Fails past the limit of a maze, which it names. */
bool sheet_extend(struct sheet *sheet, size_t rows, size_t cols, struct failure *failure);

bool sheet_add_row(struct sheet *sheet, const void *bytes, size_t count, struct failure *failure);

/* Adds copies of the last row. */
bool sheet_repeat_row(struct sheet *sheet, size_t count, struct failure *failure);

/* Keeps only this part of a sheet whose margin is empty. */
void sheet_crop(struct sheet *sheet, size_t top, size_t left, size_t rows, size_t cols);

/* Hands the bytes to a maze that has no cells yet; its other fields stay as they are. */
bool sheet_to_maze(struct sheet *sheet, struct maze *maze, struct failure *failure);

void sheet_free(struct sheet *sheet);

/* array_reserve for bytes, which moves them to huge pages when there come to be many. */
void *buffer_reserve(void *bytes, size_t *capacity, size_t needed);

#endif
