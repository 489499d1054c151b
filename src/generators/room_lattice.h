/*
 * The rooms that a generator joins up. In a thin maze each open cell is one. In a block maze they
 * lie as a thin maze's spots do: on the odd rows and columns, with a door cell between each two. A
 * side of even length has one line to spare, which doubles the wall before its last rooms.
 */
#ifndef MAZEWALK_GENERATORS_ROOM_LATTICE_H
#define MAZEWALK_GENERATORS_ROOM_LATTICE_H

#include "maze/cell_wall_grid.h"

/* How many rooms fit along a side of this many cells. */
static inline int rooms_along(enum maze_style style, int cells)
{
    return style == STYLE_THIN ? cells : (cells - 1) / 2;
}

/* The fewest cells along a side that hold this many rooms. */
static inline int rooms_span(enum maze_style style, int rooms)
{
    return style == STYLE_THIN ? rooms : spots_across(STYLE_THIN, rooms);
}

static inline int rooms_down(const struct maze *maze)
{
    return rooms_along(maze->style, maze->rows);
}

static inline int rooms_across(const struct maze *maze)
{
    return rooms_along(maze->style, maze->cols);
}

/* The row or column of the nth room along a side. */
static inline int rooms_line(enum maze_style style, int cells, int n)
{
    if (style == STYLE_THIN)
        return n;

    const int line = spot_line(STYLE_THIN, n);
    const bool follows_double_wall = n > 0 && line == cells - 3;
    return line + follows_double_wall;
}

/* The cell of a room, given in rooms from the top left. In a shape it may be outside. */
static inline cell_id rooms_cell(const struct maze *maze, int row, int col)
{
    return maze_cell(maze, rooms_line(maze->style, maze->rows, row),
                     rooms_line(maze->style, maze->cols, col));
}

/* Numbers the rooms of the whole rectangle in reading order. */
HOT uint32_t rooms_number(const struct maze *maze, cell_id room)
{
    const struct place at = maze_place(maze, room);

    if (maze->style == STYLE_THIN)
        return (uint32_t)(at.row * maze->cols + at.col);
    return (uint32_t)((at.row - 1) / 2 * rooms_across(maze) + (at.col - 1) / 2);
}

static inline uint32_t rooms_in_rectangle(const struct maze *maze)
{
    return (uint32_t)(rooms_down(maze) * rooms_across(maze));
}

HOT cell_id rooms_numbered(const struct maze *maze, uint32_t number)
{
    return rooms_cell(maze, (int)number / rooms_across(maze), (int)number % rooms_across(maze));
}

/* The moves from a room to the next on this side. */
HOT int rooms_distance(const struct maze *maze, cell_id room, enum direction side)
{
    if (maze->style == STYLE_THIN)
        return 1;
    if (maze->rows & maze->cols & 1) /* both are odd, so no wall is doubled */
        return 2;

    const struct place at = maze_place(maze, room);
    const int doubled[] = {[NORTH] = at.row == maze->rows - 2 && at.row % 2 == 0,
                           [EAST] = at.col == maze->cols - 5,
                           [SOUTH] = at.row == maze->rows - 5,
                           [WEST] = at.col == maze->cols - 2 && at.col % 2 == 0};
    return 2 + doubled[side];
}

HOT cell_id rooms_next(const struct maze *maze, cell_id room, enum direction side)
{
    return room + (cell_id)rooms_distance(maze, room, side) * maze_next(maze, 0, side);
}

/* As neighbour_bytes, for the four rooms around. */
HOT uint32_t rooms_bytes(const struct maze *maze, cell_id room)
{
    const uint8_t *const cells = maze->cells;

    return (uint32_t)cells[rooms_next(maze, room, NORTH)] |
           (uint32_t)cells[rooms_next(maze, room, EAST)] << 8 |
           (uint32_t)cells[rooms_next(maze, room, SOUTH)] << 16 |
           (uint32_t)cells[rooms_next(maze, room, WEST)] << 24;
}

/* The sides on which there is another room, with a wall or a door between but no CELL_OUTSIDE. */
HOT unsigned rooms_ways(const struct maze *maze, cell_id room)
{
    const uint32_t doors = neighbour_bytes(maze->cells, room, maze->stride);

    return ways_from_bytes(rooms_bytes(maze, room) & (doors | doors >> 1));
}

/* How many of the rectangle's rooms are inside the shape. */
uint32_t rooms_count(const struct maze *maze);

#endif
