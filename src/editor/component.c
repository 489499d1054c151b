#include "editor/component.h"

#include <stdlib.h>

#include "maze/search.h"

enum cell_kind component_kind(const struct maze *maze, cell_id cell)
{
    if (maze_is_end(maze, cell))
        return maze_ways(maze, cell) == 0 ? CELL_ROCK : CELL_FLOOR;
    if (cell_is_solid(maze, cell))
        return CELL_ROCK;
    return maze_is_open(maze, cell) ? CELL_FLOOR : CELL_OUTSIDE;
}

static bool leads_to_rock(void *context, cell_id from, enum direction direction)
{
    const struct maze *const maze = context;

    return component_kind(maze, maze_next(maze, from, direction)) == CELL_ROCK;
}

/* The margin is CELL_OUTSIDE too, but is no part of the drawing. */
static bool leads_outside(void *context, cell_id from, enum direction direction)
{
    const struct maze *const maze = context;
    const cell_id next = maze_next(maze, from, direction);
    const struct place at = maze_place(maze, next);

    return maze_contains(maze, at.row, at.col) && maze_kind(maze, next) == CELL_OUTSIDE;
}

/* No cell of the component is more than `radius` rows or columns from `centre`. */
static void find_bounds(struct component *component, const struct maze *maze, struct place centre,
                        int radius)
{
    const int bottom = MIN(centre.row + radius, maze->rows - 1);
    const int right = MIN(centre.col + radius, maze->cols - 1);
    struct place first = centre, last = centre;

    for (int row = MAX(centre.row - radius, 0); row <= bottom; row++) {
        const uint8_t *const has = &component->has[maze_cell(maze, row, 0)];
        int west = MAX(centre.col - radius, 0), east = right;

        while (west <= east && !has[west])
            west++;
        if (west > east)
            continue;
        while (!has[east])
            east--;
        first = (struct place){MIN(first.row, row), MIN(first.col, west)};
        last = (struct place){MAX(last.row, row), MAX(last.col, east)};
    }
    component->first = first;
    component->last = last;
}

bool component_find(struct component *component, const struct maze *maze, cell_id cell,
                    struct failure *failure)
{
    struct maze context = *maze;
    struct search search;

    *component = (struct component){.kind = component_kind(maze, cell)};
    if (!search_open(&search, maze, cell, failure))
        return false;
    search.context = &context;
    if (component->kind == CELL_ROCK)
        search.can_move = leads_to_rock;
    else if (component->kind == CELL_OUTSIDE)
        search.can_move = leads_outside;

    const bool found = search_advance(&search, SEARCH_UNLIMITED, failure);
    if (found) {
        component->has = search.marks;
        search.marks = NULL;
        find_bounds(component, maze, maze_place(maze, cell), (int)search.distance);
    }
    search_close(&search);
    return found;
}

void component_free(struct component *component)
{
    free(component->has);
    *component = (struct component){0};
}
