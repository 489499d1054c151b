/* Whether a grid was meant the other way round, with its floor symbol as the wall. */
#include "formats/ends.h"
#include "maze/search.h"

enum {
    MOST_DOUBTED_CELLS = 1 << 20 /* larger mazes are not typed, and would take long to search */
};

static bool has_path(const struct maze *maze)
{
    struct failure ignored;
    struct search search;
    const bool found = search_open(&search, maze, maze->start, &ignored) &&
                       search_advance_to_goal(&search, SEARCH_UNLIMITED, &ignored) &&
                       search.goal != NO_CELL && search.goal != maze->start;

    search_close(&search);
    return found;
}

/* How many eighths of the border are wall. */
static size_t border_eighths(const struct maze *maze)
{
    size_t cells = 0, walls = 0;

    for (cell_id cell = maze_cell(maze, 0, 0); cell != NO_CELL; cell = border_next(maze, cell)) {
        cells++;
        walls += !maze_is_open(maze, cell);
    }
    return walls * 8 / cells;
}

static bool reverse_has_path(const struct source *source, struct maze *reverse)
{
    struct reading reading = {0};
    struct failure failure;
    struct source other = *source;

    for (cell_id cell = 0; cell < maze_bytes(reverse); cell++)
        if (maze_kind(reverse, cell) != CELL_OUTSIDE && !maze_is_end(reverse, cell))
            reverse->cells[cell] ^= CELL_FLOOR ^ CELL_ROCK;
    other.maze = reverse;
    other.reading = &reading;
    other.failure = &failure;
    return ends_settle(&other) && has_path(reverse);
}

bool ends_settle_or_doubt(struct source *source)
{
    const struct maze *const maze = source->maze;
    struct maze reverse;

    /* A frame of walls leaves no doubt. */
    if (source->other_wall == '\0' || maze_bytes(maze) > MOST_DOUBTED_CELLS ||
        border_eighths(maze) >= 7)
        return ends_settle(source);
    if (!maze_copy(&reverse, maze, source->failure))
        return false;

    /* Floor all round, or a wall where an unmarked start belongs, is odd even with a path. */
    const bool is_odd =
        border_eighths(maze) == 0 || (maze->start == NO_CELL && !source->options->has_start &&
                                      !maze_is_open(maze, maze_cell(maze, 0, 0)));
    const bool settled = ends_settle(source);
    const bool is_solved = settled && has_path(maze);
    if ((is_odd || !is_solved) && reverse_has_path(source, &reverse)) {
        if (!settled)
            text_append(source->failure->cause, sizeof source->failure->cause,
                        "; or if the other symbol is the wall, give --wall %c", source->other_wall);
        else
            source_assume(source, "%s --wall %c",
                          is_solved ? "it looks more like a maze with" : "no path, but one with",
                          source->other_wall);
    }
    maze_free(&reverse);
    return settled;
}
