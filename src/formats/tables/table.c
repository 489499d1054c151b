#include "formats/tables/table.h"

/* Returns the sides on which a neighbour read earlier says otherwise. */
static unsigned take_walls(struct maze *maze, int row, int col)
{
    uint8_t *const cell = &maze->cells[maze_cell(maze, row, col)];
    uint8_t *const above = cell - maze->stride, *const left = cell - 1;
    const unsigned walls = *cell >> 4;
    const unsigned known = (row > 0) * way(NORTH) | (col > 0) * way(WEST);
    const unsigned before =
        (*above & CELL_WALL_SOUTH ? way(NORTH) : 0) | (*left & CELL_WALL_EAST ? way(WEST) : 0);

    *above |= walls & way(NORTH) ? CELL_WALL_SOUTH : 0;
    *left |= walls & way(WEST) ? CELL_WALL_EAST : 0;
    *cell = CELL_FLOOR | (walls & way(EAST) ? CELL_WALL_EAST : 0) |
            (walls & way(SOUTH) ? CELL_WALL_SOUTH : 0);
    return (walls ^ before) & known;
}

bool table_finish(struct source *source, bool is_strict, long first_line)
{
    struct maze *const maze = source->maze;
    unsigned disputed = 0;

    if (!source_make_maze(source, STYLE_THIN))
        return false;
    for (int row = 0; row < maze->rows; row++)
        for (int col = 0; col < maze->cols; col++) {
            if (!maze_is_open(maze, maze_cell(maze, row, col)))
                return source_fail(source, 0,
                                   "the table has no line for the cell in row %d, column %d, "
                                   "counted from 0 at the top left",
                                   row, col);
            disputed |= take_walls(maze, row, col);
            if (disputed != 0 && is_strict)
                return fail_at(
                    source->failure, first_line == 0 ? 0 : first_line + row,
                    first_line == 0 ? 0 : col + 1,
                    "cell %d,%d and its neighbour to the %s differ about the wall between them",
                    row, col, direction_name(disputed & way(NORTH) ? NORTH : WEST));
        }
    if (disputed != 0)
        source_assume(source, "a wall given from one side only is a wall");
    return true;
}

static int gaps_along(const struct maze *maze, enum direction side)
{
    const bool is_row = side == NORTH || side == SOUTH;
    const int fixed = side == SOUTH ? maze->rows - 1 : side == EAST ? maze->cols - 1 : 0;
    int gaps = 0;

    for (int i = 0; i < (is_row ? maze->cols : maze->rows); i++)
        gaps += !maze_has_wall(maze, is_row ? maze_cell(maze, fixed, i) : maze_cell(maze, i, fixed),
                               side);
    return gaps;
}

bool table_check_whole(struct source *source)
{
    for (enum direction side = NORTH; side <= SOUTH; side++)
        if (gaps_along(source->maze, side) > 2 && gaps_along(source->maze, opposite(side)) == 0)
            return source_fail(source, 0, "the maze has no %s wall; is the file cut off?",
                               direction_name(side));
    return true;
}
