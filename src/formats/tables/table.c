#include "formats/tables/table.h"

/* The cells north and west of this one have their walls. Returns where those say otherwise. */
static unsigned take_walls(struct maze *maze, struct place at, unsigned walls)
{
    const cell_id cell = maze_cell(maze, at.row, at.col);
    uint8_t *const own = &maze->cells[cell], *const above = own - maze->stride;
    const unsigned known = (at.row > 0) * way(NORTH) | (at.col > 0) * way(WEST);
    const unsigned before =
        maze_has_wall(maze, cell, NORTH) * way(NORTH) | maze_has_wall(maze, cell, WEST) * way(WEST);

    *above |= walls & way(NORTH) ? CELL_WALL_SOUTH : 0;
    own[-1] |= walls & way(WEST) ? CELL_WALL_EAST : 0;
    *own |= (walls & way(EAST) ? CELL_WALL_EAST : 0) | (walls & way(SOUTH) ? CELL_WALL_SOUTH : 0);
    return (walls ^ before) & known;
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

bool table_finish(struct source *source, struct table table)
{
    const struct cell_rows *const cells = &source->cells;
    struct maze *const maze = source->maze;
    unsigned disputed = 0;

    if (!maze_create(maze, STYLE_THIN, (int64_t)cells->rows, (int64_t)cells->cols, CELL_FLOOR,
                     source->failure))
        return false;
    for (int row = 0; row < maze->rows; row++) {
        const uint8_t *const listed =
            cells_row(cells, table.is_upward ? maze->rows - 1 - row : row);

        for (int col = 0; col < maze->cols; col++) {
            if (listed[col] == 0)
                return source_fail(source, 0,
                                   "the table has no line for the cell in row %d, column %d, "
                                   "counted from 0 at the top left",
                                   row, col);
            disputed |= take_walls(maze, (struct place){row, col}, listed[col]);
            if (disputed != 0 && !table.is_lenient)
                return fail_at(
                    source->failure, table.first_line == 0 ? 0 : table.first_line + row,
                    table.first_line == 0 ? 0 : col + 1,
                    "cell %d,%d and its neighbour to the %s differ about the wall between them",
                    row, col, direction_name(disputed & way(NORTH) ? NORTH : WEST));
        }
    }
    if (disputed != 0)
        source_assume(source, "a wall given from one side only is a wall");
    for (enum direction side = NORTH; side <= SOUTH && !table.may_be_open; side++)
        if (gaps_along(maze, side) > 2 && gaps_along(maze, opposite(side)) == 0)
            return source_fail(source, 0, "the maze has no %s wall; is the file cut off?",
                               direction_name(side));
    return true;
}
