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

/* Whether nearly all the border is wall. */
static bool is_framed(const struct maze *maze)
{
    size_t cells = 0, walls = 0;

    for (cell_id cell = maze_cell(maze, 0, 0); cell != NO_CELL; cell = border_next(maze, cell)) {
        cells++;
        walls += !maze_is_open(maze, cell);
    }
    return walls * 4 >= cells * 3;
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

/* Only a frame, or a path that the reverse lacks, shows which of two digits is the wall. */
bool ends_settle_or_doubt(struct source *source)
{
    const struct maze *const maze = source->maze;
    const char other = source->other_wall;
    struct maze reverse;

    if (other == '\0' || maze_bytes(maze) > MOST_DOUBTED_CELLS ||
        (is_framed(maze) && maze->start != NO_CELL))
        return ends_settle(source);
    if (!maze_copy(&reverse, maze, source->failure))
        return false;

    const bool lacks_corner = maze->start == NO_CELL && !maze_is_open(maze, maze_cell(maze, 0, 0));
    const bool reverse_works = reverse_has_path(source, &reverse), settled = ends_settle(source);
    const bool is_solved = settled && has_path(maze);
    maze_free(&reverse);
    if (!settled && reverse_works)
        text_append(source->failure->cause, sizeof source->failure->cause,
                    "; or if the other symbol is the wall, give --wall %c", other);
    else if (!is_solved && reverse_works)
        source_assume(source, "no path, but one with --wall %c", other);
    else if (!is_solved || (!is_framed(maze) && (reverse_works || lacks_corner)))
        source_assume(source, "unsure of the walls: try --wall %c", other);
    return settled;
}
