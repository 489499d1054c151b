#include "maze/cell_wall_grid.h"

struct place spot_of_cell(const struct maze *maze, cell_id cell)
{
    const struct place at = maze_place(maze, cell);

    return (struct place){spot_line(maze->style, at.row), spot_line(maze->style, at.col)};
}

cell_id cell_of_spot(const struct maze *maze, struct place spot)
{
    return maze_cell(maze, MIN(spot.row / spot_pitch(maze), maze->rows - 1),
                     MIN(spot.col / spot_pitch(maze), maze->cols - 1));
}

static bool wall_touches_post(const struct maze *maze, cell_id north_west)
{
    return maze_has_wall(maze, north_west, EAST) || maze_has_wall(maze, north_west, SOUTH) ||
           maze_has_wall(maze, maze_next(maze, north_west, EAST), SOUTH) ||
           maze_has_wall(maze, maze_next(maze, north_west, SOUTH), EAST);
}

enum cell_kind spot_kind(const struct maze *maze, struct place spot)
{
    const cell_id cell = spot_cell(maze, spot);

    switch (spot_part(maze, spot)) {
    case SPOT_POST:
        return wall_touches_post(maze, cell) ? CELL_ROCK : CELL_FLOOR;
    case SPOT_SIDE:
        return maze_has_wall(maze, cell, spot_side(spot)) ? CELL_ROCK : CELL_FLOOR;
    default:
        return maze_kind(maze, cell);
    }
}

bool cell_is_solid(const struct maze *maze, cell_id cell)
{
    if (maze->style == STYLE_BLOCK)
        return maze_kind(maze, cell) == CELL_ROCK;
    return maze_kind(maze, cell) == CELL_FLOOR && cell != maze->start &&
           maze_has_wall(maze, cell, NORTH) && maze_has_wall(maze, cell, EAST) &&
           maze_has_wall(maze, cell, SOUTH) && maze_has_wall(maze, cell, WEST);
}

struct box box_of_maze(const struct maze *maze)
{
    return (struct box){0, 0, spots_across(maze->style, maze->rows) - 1,
                        spots_across(maze->style, maze->cols) - 1};
}

/* Widens a stretch of the lattice to even ends, with at least one cell between them. */
static void round_outward(int *low, int *high, int last)
{
    *low = MIN(*low & ~1, last - 2);
    *high = MAX((*high + 1) & ~1, *low + 2);
}

struct box box_around(const struct maze *maze, struct place a, struct place b)
{
    struct box box = {MIN(a.row, b.row), MIN(a.col, b.col), MAX(a.row, b.row), MAX(a.col, b.col)};

    if (maze->style == STYLE_THIN) {
        round_outward(&box.top, &box.bottom, 2 * maze->rows);
        round_outward(&box.left, &box.right, 2 * maze->cols);
    }
    return box;
}

struct place box_clamp(struct box box, struct place spot)
{
    return (struct place){CLAMP(spot.row, box.top, box.bottom),
                          CLAMP(spot.col, box.left, box.right)};
}

bool box_equal(struct box a, struct box b)
{
    return a.top == b.top && a.left == b.left && a.bottom == b.bottom && a.right == b.right;
}
