#include "formats/table.h"

static void take_walls(struct maze *maze, struct place at, struct dispute *dispute)
{
    const cell_id cell = maze_cell(maze, at.row, at.col);
    const unsigned walls = maze->cells[cell] >> 4;

    maze->cells[cell] &= CELL_MAZE_BITS;
    for (enum direction side = NORTH; side <= WEST; side++) {
        const bool present = walls & way(side);
        const bool is_known = (side == NORTH && at.row > 0) || (side == WEST && at.col > 0);

        if (is_known && present != maze_has_wall(maze, cell, side) && !dispute->found)
            *dispute = (struct dispute){true, at, side};
        maze->cells[maze_wall_owner(maze, cell, side)] |= present ? maze_wall_bit(side) : 0;
    }
}

bool table_finish(struct source *source, struct sheet *sheet, struct dispute *dispute)
{
    struct maze *const maze = source->maze;

    *dispute = (struct dispute){0};
    maze->style = STYLE_THIN;
    if (!sheet_to_maze(sheet, maze, source->failure))
        return false;
    for (int row = 0; row < maze->rows; row++)
        for (int col = 0; col < maze->cols; col++) {
            if (!maze_is_open(maze, maze_cell(maze, row, col)))
                return source_fail(source, 0,
                                   "the table has no line for the cell in row %d, column %d, "
                                   "counted from 0 at the top left",
                                   row, col);
            take_walls(maze, (struct place){row, col}, dispute);
        }
    return true;
}

bool table_refuse(struct source *source, const struct dispute *dispute, long line, long column)
{
    return fail_at(source->failure, line, column,
                   "cell %d,%d and its neighbour to the %s differ about the wall between them",
                   dispute->cell.row, dispute->cell.col, direction_name(dispute->side));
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
