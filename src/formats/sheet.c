#include "formats/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/pages.h"

enum {
    SPARE_BYTES = 128, /* a maze rounds its bytes up */
    CLEARED_AHEAD = 1 << 14,
    EXACT_WIDENINGS = 4,
    SMALL = 1 << 20,
    LARGE = 8 << 20
};

void *buffer_reserve(void *bytes, size_t *capacity, size_t needed)
{
    /* Once they are there, realloc keeps them there. */
    if (needed <= MAX(*capacity, SMALL) || *capacity >= LARGE)
        return array_reserve(bytes, capacity, needed, 1);

    void *const large = pages_allocate(MAX(needed, LARGE));
    if (large == NULL)
        return NULL;
    if (bytes != NULL)
        memcpy(large, bytes, *capacity);
    free(bytes);
    *capacity = MAX(needed, LARGE);
    return large;
}

static bool reserve(struct sheet *sheet, size_t rows, size_t stride, struct failure *failure)
{
    const size_t needed = (rows + 2) * stride + SPARE_BYTES + CLEARED_AHEAD;

    if (needed <= sheet->capacity)
        return true;

    if (sheet->bytes == NULL) {
        sheet->bytes = pages_allocate(needed + MIN(sheet->expected, MAZE_MOST_CELLS));
        if (sheet->bytes == NULL)
            return fail_memory(failure);
        sheet->cleared = sheet->capacity = needed + MIN(sheet->expected, MAZE_MOST_CELLS);
        return true;
    }

    uint8_t *const bytes = buffer_reserve(sheet->bytes, &sheet->capacity, needed);
    if (bytes == NULL)
        return fail_memory(failure);
    sheet->bytes = bytes;
    return true;
}

/* Makes sure that the bytes up to `end` are in use or zero, many short rows at a time. */
static void clear_to(struct sheet *sheet, size_t end)
{
    if (end <= sheet->cleared)
        return;
    memset(sheet->bytes + sheet->cleared, 0, end + CLEARED_AHEAD - sheet->cleared);
    sheet->cleared = end + CLEARED_AHEAD;
}

static bool widen(struct sheet *sheet, size_t cols, struct failure *failure)
{
    /* Rows that keep getting longer must not have the whole sheet moved for each. */
    const size_t stride = cols + 1 + (sheet->widenings++ < EXACT_WIDENINGS ? 0 : cols / 8);

    if (!reserve(sheet, sheet->rows, stride, failure))
        return false;
    for (size_t row = sheet->rows + 1; sheet->stride > 0 && row-- > 0;) {
        memmove(sheet->bytes + row * stride, sheet->bytes + row * sheet->stride, sheet->stride);
        memset(sheet->bytes + row * stride + sheet->stride, 0, stride - sheet->stride);
    }
    sheet->stride = stride;
    sheet->cleared = MAX(sheet->cleared, (sheet->rows + 1) * stride);
    return true;
}

bool sheet_extend(struct sheet *sheet, size_t rows, size_t cols, struct failure *failure)
{
    rows = MAX(rows, sheet->rows);
    cols = MAX(MAX(cols, sheet->cols), 1);
    if (rows > MAZE_MOST_CELLS || cols > MAZE_MOST_CELLS || (uint64_t)rows * cols > MAZE_MOST_CELLS)
        return fail(failure, "the maze is over the limit of %d (2^28) cells", MAZE_MOST_CELLS);
    if ((cols >= sheet->stride && !widen(sheet, cols, failure)) ||
        !reserve(sheet, rows, sheet->stride, failure))
        return false;
    clear_to(sheet, (rows + 1) * sheet->stride);
    sheet->rows = rows;
    sheet->cols = cols;
    return true;
}

bool sheet_add_row(struct sheet *sheet, const void *bytes, size_t count, struct failure *failure)
{
    if (!sheet_extend(sheet, sheet->rows + 1, count, failure))
        return false;
    memcpy(sheet_row(sheet, (ptrdiff_t)sheet->rows - 1), bytes, count);
    return true;
}

bool sheet_repeat_row(struct sheet *sheet, size_t count, struct failure *failure)
{
    const size_t model = sheet->rows - 1;

    if (!sheet_extend(sheet, sheet->rows + count, sheet->cols, failure))
        return false;
    for (size_t done = 1, more; done <= count; done += more) {
        more = MIN(done, count + 1 - done);
        memcpy(sheet_row(sheet, (ptrdiff_t)(model + done)) - 1,
               sheet_row(sheet, (ptrdiff_t)model) - 1, more * sheet->stride);
    }
    return true;
}

void sheet_crop(struct sheet *sheet, size_t top, size_t left, size_t rows, size_t cols)
{
    for (size_t row = 0; row < rows && top + left > 0; row++)
        memmove(sheet_row(sheet, (ptrdiff_t)row), sheet_row(sheet, (ptrdiff_t)(top + row)) + left,
                cols);
    sheet->rows = rows;
    sheet->cols = cols;
}

bool sheet_to_maze(struct sheet *sheet, struct maze *maze, struct failure *failure)
{
    const size_t stride = sheet->cols + 1, used = (sheet->rows + 1) * stride;

    if (!maze_check_size((int64_t)sheet->rows, (int64_t)sheet->cols, failure))
        return false;
    for (size_t row = 1; row <= sheet->rows && stride != sheet->stride; row++)
        memmove(sheet->bytes + row * stride, sheet->bytes + row * sheet->stride, stride);
    maze->rows = (int)sheet->rows;
    maze->cols = (int)sheet->cols;
    maze->stride = (int)stride;
    memset(sheet->bytes + used, 0, maze_bytes(maze) - used);

    uint8_t *const fitted = realloc(sheet->bytes, maze_bytes(maze));
    maze->cells = fitted != NULL ? fitted : sheet->bytes;
    *sheet = (struct sheet){0};
    return true;
}

void sheet_free(struct sheet *sheet)
{
    free(sheet->bytes);
    *sheet = (struct sheet){0};
}
