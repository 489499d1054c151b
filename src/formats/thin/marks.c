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

struct marks {
    struct source *source;
    struct symbol_table symbols;
    struct mark *items;
    size_t count, capacity;
};

static bool keep_mark(void *owner, struct place cell, const char *character, size_t column)
{
    struct marks *const marks = owner;
    struct failure *const failure = marks->source->failure;
    const struct text_place position = {marks->source->lines.number, (long)column};
    const symbol glyph = symbols_name(&marks->symbols, character,
                                      text_length_at(character, LONGEST_SYMBOL), position, failure);
    struct mark *const items =
        array_reserve(marks->items, &marks->capacity, marks->count + 1, sizeof *items);

    if (items == NULL)
        return fail_memory(failure);
    marks->items = items;
    items[marks->count++] = (struct mark){cell, position, glyph};
    return glyph != NO_SYMBOL;
}

static bool apply_marks(struct marks *marks, const struct lattice *lattice)
{
    struct source *const source = marks->source;
    struct maze *const maze = source->maze;
    struct roles roles;
    symbol start = NO_SYMBOL;

    /* Those below the last row are a note, which may be an arrow to the way in. */
    for (; marks->count > 0 && marks->items[marks->count - 1].cell.row >= maze->rows;
         marks->count--)
        source->doubts_ends = true;
    memset(roles.kinds, UNEXPLAINED, sizeof roles.kinds);
    for (size_t i = 0; i < marks->count; i++)
        symbols_count(&marks->symbols, marks->items[i].glyph, marks->items[i].position);
    if (!marks_explain(source, &marks->symbols, &roles, &start, false))
        return false;
    if (lattice->post == '_' && lattice->cell_width == 2 && marks->count > 0 &&
        marks->items[0].cell.row < maze->rows - 1)
        source_assume(source, "unsure of the walls: a mark hides any that is below it");
    for (size_t i = 0; i < marks->count; i++) {
        const struct mark *const mark = &marks->items[i];
        const cell_id cell = maze_cell(maze, mark->cell.row, mark->cell.col);

        if (mark->glyph == start)
            maze->start = cell;
        if (roles.kinds[mark->glyph] == CELL_GOAL)
            maze_set_kind(maze, cell, CELL_GOAL);
        if (cell == maze->start && maze_is_goal(maze, cell))
            return source_fail_at(source, mark->position,
                                  "the start and a goal share a cell, as no post parts them%s",
                                  lattice->advice);
    }
    return true;
}

bool lattice_read_marked(struct lattice *lattice, bool (*add_lines)(struct lattice *lattice))
{
    struct marks marks = {.source = lattice->source};

    lattice->mark = keep_mark;
    lattice->owner = &marks;
    symbols_init(&marks.symbols);

    const bool done = add_lines(lattice) && lattice_finish(lattice) && apply_marks(&marks, lattice);
    free(marks.items);
    lattice->owner = NULL;
    return done;
}
