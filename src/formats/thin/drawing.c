/* What the readers of other people's drawn walls share. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "formats/ends.h"
#include "formats/thin/lattice.h"

struct mark {
    struct place cell;
    struct spot spot;
    symbol glyph;
};

struct marks {
    struct mark *items;
    size_t count, capacity;
};

size_t common_step(size_t step, size_t from, size_t to)
{
    const size_t distance = MAX(from, to) - MIN(from, to);

    return step == 0 ? distance : common_step(distance % step, 0, step);
}

static bool keep_mark(struct lattice *lattice, struct place cell, symbol glyph, struct spot spot)
{
    struct marks *const marks = lattice->owner;
    struct mark *const items =
        array_reserve(marks->items, &marks->capacity, marks->count + 1, sizeof *items);

    if (items == NULL)
        return fail_memory(lattice->source->failure);
    marks->items = items;
    items[marks->count++] = (struct mark){cell, spot, glyph};
    return true;
}

static bool apply_marks(struct lattice *lattice, const struct marks *marks)
{
    struct maze *const maze = lattice->source->maze;
    struct legend legend;
    symbol start = NO_SYMBOL;
    size_t count = marks->count;

    while (count > 0 && marks->items[count - 1].cell.row >= maze->rows)
        count--; /* those were a note below the drawing */
    memset(legend.kinds, UNEXPLAINED, sizeof legend.kinds);
    for (size_t i = 0; i < count; i++)
        census_count(&lattice->census, marks->items[i].glyph, marks->items[i].spot);
    if (!marks_explain(lattice->source, &lattice->census, &legend, &start, false))
        return false;
    for (size_t i = 0; i < count; i++) {
        const struct mark *const mark = &marks->items[i];
        const cell_id cell = maze_cell(maze, mark->cell.row, mark->cell.col);

        if ((mark->glyph == start && maze_is_goal(maze, cell)) ||
            (legend.kinds[mark->glyph] == CELL_GOAL && cell == maze->start))
            return source_fail_at(lattice->source, mark->spot,
                                  "the start and a goal share a cell, as no post parts them%s",
                                  lattice->advice);
        if (mark->glyph == start)
            maze->start = cell;
        if (legend.kinds[mark->glyph] == CELL_GOAL)
            maze_set_kind(maze, cell, CELL_GOAL);
    }
    return true;
}

bool drawing_read(struct lattice *lattice, bool (*add_lines)(struct lattice *lattice))
{
    struct marks marks = {0};

    lattice->sheet = &lattice->source->sheet;
    lattice->mark = keep_mark;
    lattice->owner = &marks;
    census_init(&lattice->census);

    const bool done = add_lines(lattice) && lattice_finish(lattice) && apply_marks(lattice, &marks);
    free(marks.items);
    lattice->owner = NULL;
    return done;
}
