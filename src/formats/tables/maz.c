/* Micromouse mazes in binary: a byte a cell, column by column from the bottom left. */
#include <string.h>
#include <strings.h>

#include "formats/tables/table.h"

enum {
    MOST_BYTES = 1024
};

static size_t side_of(size_t bytes)
{
    return bytes == 256 ? 16 : bytes == MOST_BYTES ? 32 : 0;
}

/* Some programs keep flags in the high bits; then only the file's name tells it from other data. */
static bool claims_maz(const struct source *source)
{
    const uint8_t *const bytes = (const uint8_t *)source->lines.buffer;
    bool is_text = true, has_flags = false;

    if (side_of(source->lines.filled) == 0)
        return false;
    for (size_t at = 0; at < source->lines.filled; at++) {
        is_text &= bytes[at] >= ' ' || bytes[at] == '\t' || bytes[at] == '\n' || bytes[at] == '\r';
        has_flags |= bytes[at] > ALL_WAYS;
    }
    return !is_text && (!has_flags || (strcasecmp(source->ending, ".maz") == 0 &&
                                       (bytes[0] & way(WEST)) && bytes[0] < 0xfe));
}

static bool read_maz(struct source *source)
{
    uint8_t bytes[MOST_BYTES + 1];
    const size_t side = side_of(lines_take_bytes(&source->lines, bytes, sizeof bytes));

    if (side == 0)
        return fail(source->failure, "a binary micromouse maze has 256 or 1024 bytes");
    source->convention = CORNER_TO_CENTRE;
    if (!cells_extend(&source->cells, side, side, source->failure))
        return false;
    for (size_t at = 0; at < side * side; at++)
        cells_row(&source->cells, (ptrdiff_t)(at % side))[at / side] = bytes[at] | TABLE_LISTED;
    return table_finish(source,
                        (struct table){.is_upward = true, .is_lenient = true, .may_be_open = true});
}

const struct reader maz_reader = {"maz", claims_maz, read_maz, false};
