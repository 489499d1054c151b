#include "formats/blocks.h"

static size_t blocks_along(const struct maze *maze, int cells)
{
    return maze->style == STYLE_THIN ? 2 * (size_t)cells + 1 : (size_t)cells;
}

size_t blocks_height(const struct maze *maze)
{
    return blocks_along(maze, maze->rows);
}

size_t blocks_width(const struct maze *maze)
{
    return blocks_along(maze, maze->cols);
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
static enum block side_block(const struct maze *maze, cell_id cell, enum direction side,
                             bool on_border)
{
    const int open = maze_is_open(maze, cell) + maze_is_open(maze, maze_next(maze, cell, side));

    return maze_has_wall(maze, cell, side) || open + on_border < 2 ? BLOCK_WALL : BLOCK_FLOOR;
}

void blocks_row(const struct maze *maze, size_t row, uint8_t *blocks)
{
    if (maze->style == STYLE_BLOCK) {
        for (int col = 0; col < maze->cols; col++)
            blocks[col] = cell_block(maze, maze_cell(maze, (int)row, col));
        return;
    }

    const bool has_cells = row % 2 == 1, on_border = row == 0 || row == blocks_height(maze) - 1;
    for (int col = -1; col < maze->cols; col++) {
        const cell_id cell = maze_cell(maze, (int)((row + 1) / 2) - 1, col);

        if (col >= 0)
            *blocks++ =
                has_cells ? cell_block(maze, cell) : side_block(maze, cell, SOUTH, on_border);
        *blocks++ =
            has_cells ? side_block(maze, cell, EAST, col < 0 || col == maze->cols - 1) : BLOCK_WALL;
    }
}
