#include "generators/uncarved.h"

#include <string.h>

#include "generators/room_lattice.h"

/* Makes a cell a room, with walls on all sides. */
static void add_room(struct maze *maze, cell_id room)
{
    if (maze->style == STYLE_THIN) {
        for (enum direction side = NORTH; side <= WEST; side++)
            maze->cells[maze_wall_owner(maze, room, side)] |= maze_wall_bit(side);
        maze->cells[room] |= CELL_FLOOR;
    } else {
        for (ptrdiff_t row = -1; row <= 1; row++)
            memset(&maze->cells[room - 1] + row * maze->stride, CELL_ROCK, 3);
        maze->cells[room] = CELL_FLOOR;
    }
}

bool uncarved_rectangle(struct maze *maze, enum maze_style style, int rows, int cols,
                        struct failure *failure)
{
    const int border = style == STYLE_BLOCK;

    if (!maze_create(maze, style, rows, cols, border ? CELL_ROCK : CELL_OUTSIDE, failure))
        return false;
    for (int row = 0; row < rooms_down(maze); row++)
        for (int col = 0; col < rooms_across(maze); col++)
            add_room(maze, rooms_cell(maze, row, col));
    maze->start = rooms_cell(maze, 0, 0);

    /* A side of four blocks has one room and a spare cell, which is opened to lead to the goal. */
    const int last_row = rooms_line(maze->style, maze->rows, rooms_down(maze) - 1);
    maze_set_kind(maze, maze_cell(maze, last_row, maze->cols - 1 - border), CELL_FLOOR);
    maze_set_kind(maze, maze_cell(maze, maze->rows - 1 - border, maze->cols - 1 - border),
                  CELL_GOAL);
    return true;
}

bool uncarved_from_mask(struct maze *maze, const struct maze *mask, enum maze_style style, int rows,
                        int cols, struct failure *failure)
{
    if (!maze_create(maze, style, MAX(rows, rooms_span(style, mask->rows)),
                     MAX(cols, rooms_span(style, mask->cols)), CELL_OUTSIDE, failure))
        return false;
    for (int row = 0; row < mask->rows; row++)
        for (int col = 0; col < mask->cols; col++) {
            const cell_id cell = maze_cell(mask, row, col), room = rooms_cell(maze, row, col);

            if (maze_is_open(mask, cell))
                add_room(maze, room);
            if (maze_is_goal(mask, cell))
                maze_set_kind(maze, room, CELL_GOAL);
            if (cell == mask->start)
                maze->start = room;
        }
    return true;
}
