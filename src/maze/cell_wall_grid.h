/*
 * Drawing, editing and writing treat both styles as one grid of spots. In a block maze the spots
 * are the cells. In a thin maze the odd rows and columns hold the cells, and the even ones their
 * sides and corner posts.
 */
#ifndef MAZEWALK_MAZE_CELL_WALL_GRID_H
#define MAZEWALK_MAZE_CELL_WALL_GRID_H

#include "maze/maze.h"

/* Each value is the number of odd coordinates that such a spot has in a thin maze. */
enum spot_part {
    SPOT_POST,
    SPOT_SIDE,
    SPOT_CELL
};

/* A rectangle of spots, its last row and column included. */
struct box {
    int top, left, bottom, right;
};

/* The distance from one cell's spot to the next cell's. */
static inline int spot_pitch(const struct maze *maze)
{
    return maze->style == STYLE_THIN ? 2 : 1;
}

static inline enum spot_part lattice_part(struct place spot)
{
    return (spot.row & 1) + (spot.col & 1);
}

static inline enum spot_part spot_part(const struct maze *maze, struct place spot)
{
    return maze->style == STYLE_THIN ? lattice_part(spot) : SPOT_CELL;
}

/* The cell that stores a spot: for a side or a post, the one to its north or west. */
static inline cell_id spot_cell(const struct maze *maze, struct place spot)
{
    if (maze->style == STYLE_BLOCK)
        return maze_cell(maze, spot.row, spot.col);
    return maze_cell(maze, (spot.row + 1) / 2 - 1, (spot.col + 1) / 2 - 1);
}

/* Which side of its spot_cell a SPOT_SIDE is. */
static inline enum direction spot_side(struct place spot)
{
    return spot.row & 1 ? EAST : SOUTH;
}

static inline struct place spot_step(struct place spot, enum direction direction, int steps)
{
    return (struct place){spot.row + steps * direction_rows(direction),
                          spot.col + steps * direction_cols(direction)};
}

static inline bool same_place(struct place a, struct place b)
{
    return a.row == b.row && a.col == b.col;
}

static inline bool box_contains(struct box box, struct place spot)
{
    return spot.row >= box.top && spot.row <= box.bottom && spot.col >= box.left &&
           spot.col <= box.right;
}

/* How many spots lie along a side of this many cells. */
static inline int spots_across(enum maze_style style, int cells)
{
    return style == STYLE_THIN ? 2 * cells + 1 : cells;
}

/* The row of spots that holds this row of cells, or likewise the column. */
static inline int spot_line(enum maze_style style, int line)
{
    return spots_across(style, line); /* the cells before it, with their walls, fill this many */
}

struct place spot_of_cell(const struct maze *maze, cell_id cell);

/* The cell at a spot. For a side or a post, the cell to its south or east, if the maze has one. */
cell_id cell_of_spot(const struct maze *maze, struct place spot);

/* A side is CELL_ROCK or CELL_FLOOR, and so is a post: rock if any wall touches it. */
enum cell_kind spot_kind(const struct maze *maze, struct place spot);

/* Whether a cell is rock. In a thin maze, floor that is walled in on every side counts as rock. */
bool cell_is_solid(const struct maze *maze, cell_id cell);

struct box box_of_maze(const struct maze *maze);

/* The smallest box of whole cells, with their sides, that holds two spots of the maze. */
struct box box_around(const struct maze *maze, struct place a, struct place b);

/* The spot in the box that is nearest to `spot`. */
struct place box_clamp(struct box box, struct place spot);

bool box_equal(struct box a, struct box b);

#endif
