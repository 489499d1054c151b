/* Where a maze ends in a picture: floor, margin and the outside of a shape are all paper. */
#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "formats/image/scale.h"

enum {
    REACHED = CELL_MAZE_BITS + 1
};

struct flood {
    cell_id *pending;
    size_t count, capacity;
    bool has_end; /* it reached the start or a goal */
};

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

static bool reach(struct flood *flood, struct maze *maze, cell_id cell)
{
    if (maze->cells[cell] & REACHED)
        return true;

    cell_id *const pending =
        array_reserve(flood->pending, &flood->capacity, flood->count + 1, sizeof *pending);
    if (pending == NULL)
        return false;
    flood->pending = pending;
    pending[flood->count++] = cell;
    maze->cells[cell] |= REACHED;
    flood->has_end |= cell == maze->start || maze_is_goal(maze, cell);
    return true;
}

/* Marks all that can be walked to from off the grid. False if memory runs out. */
static bool flood_from_outside(struct flood *flood, struct maze *maze, size_t *gaps)
{
    bool done = true;

    for (int row = 0; row < maze->rows; row++)
        for (int col = 0; col < maze->cols; col++)
            if (maze_is_exit(maze, maze_cell(maze, row, col))) {
                done = done && reach(flood, maze, maze_cell(maze, row, col));
                ++*gaps;
            }
    while (done && flood->count > 0 && !flood->has_end) {
        const cell_id cell = flood->pending[--flood->count];

        for (enum direction side = NORTH; side <= WEST && done; side++)
            done =
                !maze_can_move(maze, cell, side) || reach(flood, maze, maze_next(maze, cell, side));
    }
    return done;
}

bool surround_find(struct source *source)
{
    struct maze *const maze = source->maze;
    struct flood flood = {0};
    size_t gaps = 0;
    const bool done = flood_from_outside(&flood, maze, &gaps);
    const bool is_shape = maze->start != NO_CELL && !flood.has_end && gaps > 0;

    free(flood.pending);
    for (size_t cell = 0; cell < maze_bytes(maze); cell++)
        if (maze->cells[cell] & REACHED)
            maze->cells[cell] &=
                (uint8_t)(is_shape ? CELL_WALL_EAST | CELL_WALL_SOUTH : CELL_MAZE_BITS);
    if (!done)
        return fail_memory(source->failure);
    if (maze->style == STYLE_THIN && maze->start == NO_CELL && !source->options->has_start &&
        gaps > 4 && gaps * 2 > (size_t)maze->rows + (size_t)maze->cols)
        return fail(source->failure, "the walls do not go round the picture, so its start and goal "
                                     "are unclear; give --start and --goal");
    return true;
}
