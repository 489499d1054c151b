#include "formats/blocks.h"

#include "maze/spot.h"

size_t blocks_height(const struct maze *maze)
{
    return (size_t)spots_across(maze->style, maze->rows);
}

size_t blocks_width(const struct maze *maze)
{
    return (size_t)spots_across(maze->style, maze->cols);
}

static enum block cell_block(const struct maze *maze, cell_id cell)
{
    static const uint8_t blocks[] = {[CELL_OUTSIDE] = BLOCK_WALL,
                                     [CELL_FLOOR] = BLOCK_FLOOR,
                                     [CELL_ROCK] = BLOCK_WALL,
                                     [CELL_GOAL] = BLOCK_GOAL};

    return cell == maze->start ? BLOCK_START : blocks[maze_kind(maze, cell)];
}

/* A gap in the border is open though it leads off the grid; one into a shape's surround is not. */
static enum block side_block(const struct maze *maze, struct place spot)
{
    const cell_id cell = spot_cell(maze, spot);
    const enum direction side = spot_side(spot);
    const bool on_border =
        spot.row == 0 || spot.row == 2 * maze->rows || spot.col == 0 || spot.col == 2 * maze->cols;
    const int open = maze_is_open(maze, cell) + maze_is_open(maze, maze_next(maze, cell, side));

    return maze_has_wall(maze, cell, side) || open + on_border < 2 ? BLOCK_WALL : BLOCK_FLOOR;
}

void blocks_row(const struct maze *maze, size_t row, uint8_t *blocks)
{
    const struct maze fixed = *maze; /* the blocks cannot alias a copy, so it stays in registers */

    for (struct place spot = {(int)row, 0}; spot.col < (int)blocks_width(&fixed); spot.col++)
        if (spot_part(&fixed, spot) == SPOT_CELL)
            blocks[spot.col] = cell_block(&fixed, spot_cell(&fixed, spot));
        else if (spot_part(&fixed, spot) == SPOT_SIDE)
            blocks[spot.col] = side_block(&fixed, spot);
        else
            blocks[spot.col] = BLOCK_WALL;
}
