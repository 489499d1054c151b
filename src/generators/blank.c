#include "generators/blank.h"

#include <stdlib.h>
#include <string.h>

#include "generators/plot.h"
#include "generators/rooms.h"
#include "generators/shapes.h"

void blank_add_room(struct maze *maze, cell_id room)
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

static bool make_rectangle(struct maze *maze, const struct recipe *recipe, struct failure *failure)
{
    const int border = recipe->style == STYLE_BLOCK;

    if (!maze_create(maze, recipe->style, recipe->rows, recipe->cols,
                     border ? CELL_ROCK : CELL_OUTSIDE, failure))
        return false;
    for (int row = 0; row < rooms_down(maze); row++)
        for (int col = 0; col < rooms_across(maze); col++)
            blank_add_room(maze, rooms_cell(maze, row, col));
    maze->start = rooms_cell(maze, 0, 0);

    /* A side of four blocks has one room and a spare cell, so the corner may be a move away. */
    const int last_row = rooms_line(maze->style, maze->rows, rooms_down(maze) - 1);
    maze_set_kind(maze, maze_cell(maze, last_row, maze->cols - 1 - border), CELL_FLOOR);
    maze_set_kind(maze, maze_cell(maze, maze->rows - 1 - border, maze->cols - 1 - border),
                  CELL_GOAL);
    return true;
}

static bool build_on(const struct maze *plot, struct maze *maze, const struct recipe *recipe,
                     struct failure *failure)
{
    const enum maze_style style = recipe->style;

    if (!maze_create(maze, style, MAX(recipe->rows, rooms_span(style, plot->rows)),
                     MAX(recipe->cols, rooms_span(style, plot->cols)), CELL_OUTSIDE, failure))
        return false;
    for (int row = 0; row < plot->rows; row++)
        for (int col = 0; col < plot->cols; col++) {
            const cell_id cell = maze_cell(plot, row, col), room = rooms_cell(maze, row, col);

            if (maze_is_open(plot, cell))
                blank_add_room(maze, room);
            if (maze_is_goal(plot, cell))
                maze_set_kind(maze, room, CELL_GOAL);
            if (cell == plot->start)
                maze->start = room;
        }
    return true;
}

static bool make_shape(struct maze *maze, const struct recipe *recipe, struct failure *failure)
{
    struct silhouette silhouette;
    struct maze plot;

    if (!shape_load(recipe->shape, &silhouette, failure))
        return false;

    const bool done = plot_make(&plot, &silhouette, rooms_along(recipe->style, recipe->rows),
                                rooms_along(recipe->style, recipe->cols), failure) &&
                      build_on(&plot, maze, recipe, failure);
    free(silhouette.inside);
    maze_free(&plot);
    return done;
}

bool blank_check_size(const struct recipe *recipe, struct failure *failure)
{
    const int least = rooms_span(recipe->style, 1);

    if (MIN(recipe->rows, recipe->cols) < least || MAX(recipe->rows, recipe->cols) == least)
        return fail(failure,
                    "%dx%d is too small for a %s maze with a border, a start and a goal; the "
                    "smallest is %dx%d",
                    recipe->rows, recipe->cols, maze_style_name(recipe->style), least, least + 1);
    return maze_check_size(recipe->rows, recipe->cols, failure);
}

bool blank_make(struct maze *maze, const struct recipe *recipe, struct failure *failure)
{
    const bool is_natural = recipe->shape != NULL && recipe->rows == 0 && recipe->cols == 0;

    *maze = (struct maze){0};
    return (is_natural || blank_check_size(recipe, failure)) &&
           (recipe->shape != NULL ? make_shape : make_rectangle)(maze, recipe, failure);
}
