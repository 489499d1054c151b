/* The letters and symbols in other people's drawn walls, which are kept until all are known. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "formats/ends.h"
#include "formats/thin/lattice.h"

struct mark {
    struct place cell;
    struct text_place position;
    symbol glyph;
};

struct lattice_marks {
    struct mark *items;
    size_t count, capacity;
};

size_t common_step(size_t step, size_t from, size_t to)
{
    const size_t distance = MAX(from, to) - MIN(from, to);

    return step == 0 ? distance : common_step(distance % step, 0, step);
}

static bool keep_mark(struct lattice *lattice, struct place cell, symbol glyph,
                      struct text_place position)
{
    struct lattice_marks *const marks = lattice->owner;
    struct mark *const items =
        array_reserve(marks->items, &marks->capacity, marks->count + 1, sizeof *items);

    if (items == NULL)
        return fail_memory(lattice->source->failure);
    marks->items = items;
    items[marks->count++] = (struct mark){cell, position, glyph};
    return true;
}

static bool apply_marks(struct lattice *lattice, const struct lattice_marks *marks)
{
    struct maze *const maze = lattice->source->maze;
    struct roles roles;
    symbol start = NO_SYMBOL;
    size_t count = marks->count;

    while (count > 0 && marks->items[count - 1].cell.row >= maze->rows)
        count--; /* those were a note below the drawing */
    memset(roles.kinds, UNEXPLAINED, sizeof roles.kinds);
    for (size_t i = 0; i < count; i++)
        symbols_count(&lattice->symbols, marks->items[i].glyph, marks->items[i].position);
    if (!marks_explain(lattice->source, &lattice->symbols, &roles, &start, false))
        return false;
    for (size_t i = 0; i < count; i++) {
        const struct mark *const mark = &marks->items[i];
        const cell_id cell = maze_cell(maze, mark->cell.row, mark->cell.col);

        if ((mark->glyph == start && maze_is_goal(maze, cell)) ||
            (roles.kinds[mark->glyph] == CELL_GOAL && cell == maze->start))
            return source_fail_at(lattice->source, mark->position,
                                  "the start and a goal share a cell, as no post parts them%s",
                                  lattice->advice);
        if (mark->glyph == start)
            maze->start = cell;
        if (roles.kinds[mark->glyph] == CELL_GOAL)
            maze_set_kind(maze, cell, CELL_GOAL);
    }
    return true;
}

bool drawing_read(struct lattice *lattice, bool (*add_lines)(struct lattice *lattice))
{
    struct lattice_marks marks = {0};

    lattice->cells = &lattice->source->cells;
    lattice->mark = keep_mark;
    lattice->owner = &marks;
    symbols_init(&lattice->symbols);

    const bool done = add_lines(lattice) && lattice_finish(lattice) && apply_marks(lattice, &marks);
    free(marks.items);
    lattice->owner = NULL;
    return done;
}
