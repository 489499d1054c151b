/* Where a maze ends in a picture: floor, margin and the outside of a shape are all paper. */
#include <math.h>

#include "formats/ends.h"
#include "formats/image/scale.h"
#include "maze/search.h"

/* A margin is the same all round, so whole cells beyond that are the maze's. */
void surround_add_rims(const struct image_view *view, struct scale *scale)
{
    const struct pixel_box all = image_box(view->image);
    double margin = INFINITY, before[AXES], after[AXES];

    for (int axis = 0; axis < AXES; axis++) {
        before[axis] = scale->origin[axis];
        after[axis] = all.high[axis] - before[axis] - scale->cells[axis] * scale->pitch[axis];
        margin = MIN(margin, MIN(before[axis], after[axis]));
    }
    if (!view->has_marks && (margin > 0.5 || scale->style == STYLE_THIN))
        return;
    for (int axis = 0; axis < AXES; axis++)
        if (fabs(remainder(before[axis] - margin, scale->pitch[axis])) > 1 ||
            fabs(remainder(after[axis] - margin, scale->pitch[axis])) > 1)
            return;
    for (int axis = 0; axis < AXES; axis++) {
        const double added = round((before[axis] - margin) / scale->pitch[axis]);

        scale->origin[axis] -= added * scale->pitch[axis];
        scale->cells[axis] += (int)(added + round((after[axis] - margin) / scale->pitch[axis]));
    }
}

/* Finds all that can be walked to from off the grid, and counts the ways in. */
static bool search_from_outside(struct search *search, size_t *gaps, struct source *source)
{
    const struct maze *const maze = source->maze;

    if (!search_open(search, maze, NO_CELL, source->failure))
        return false;
    for (cell_id cell = maze_cell(maze, 0, 0); cell != NO_CELL; cell = border_next(maze, cell))
        if (maze_is_exit(maze, cell)) {
            if (!search_add_source(search, cell, source->failure))
                return false;
            ++*gaps;
        }
    return maze->start == NO_CELL ||
           search_advance_to_goal(search, SEARCH_UNLIMITED, source->failure);
}

bool surround_find(struct source *source)
{
    struct maze *const maze = source->maze;
    struct search search;
    size_t gaps = 0;
    const bool done = search_from_outside(&search, &gaps, source);
    const bool is_shape = done && maze->start != NO_CELL && search.goal == NO_CELL &&
                          !search_has_reached(&search, maze->start);

    for (cell_id cell = 0; is_shape && gaps > 0 && cell < maze_bytes(maze); cell++)
        if (search_has_reached(&search, cell))
            maze_set_kind(maze, cell, CELL_OUTSIDE);
    search_close(&search);
    if (maze->style == STYLE_THIN && maze->start == NO_CELL && !source->options->has_start &&
        gaps > 4 && gaps * 2 > (size_t)maze->rows + (size_t)maze->cols)
        return fail(source->failure, "the walls do not go round the picture, so its start and goal "
                                     "are unclear; give --start and --goal");
    return done;
}
