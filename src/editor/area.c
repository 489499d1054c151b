#include "editor/area.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/* It takes a whole stretch of a row at a time, and keeps one cell of each stretch still to come. */
struct spread {
    struct area *area;
    const struct maze *maze;
    cell_id *waiting;
    size_t count, capacity;
};

enum cell_kind area_kind(const struct maze *maze, cell_id cell)
{
    const bool is_end = cell == maze->start || maze_is_goal(maze, cell);

    if (is_end ? maze_ways(maze, cell) == 0 : cell_is_solid(maze, cell))
        return CELL_ROCK;
    return maze_is_open(maze, cell) ? CELL_FLOOR : CELL_OUTSIDE;
}

HOT bool spreads(const struct spread *spread, cell_id cell, enum direction direction)
{
    const struct maze *const maze = spread->maze;
    const cell_id next = maze_next(maze, cell, direction);

    if (spread->area->has[next])
        return false;
    if (spread->area->kind == CELL_FLOOR)
        return maze_is_open(maze, next) && !maze_has_wall(maze, cell, direction);
    if (area_kind(maze, next) != spread->area->kind)
        return false;
    return spread->area->kind == CELL_ROCK ||
           maze_contains(maze, maze_place(maze, next).row, maze_place(maze, next).col);
}

static bool wait_for(struct spread *spread, cell_id cell)
{
    cell_id *const waiting =
        array_reserve(spread->waiting, &spread->capacity, spread->count + 1, sizeof *waiting);

    if (waiting == NULL)
        return false;
    spread->waiting = waiting;
    waiting[spread->count++] = cell;
    return true;
}

static bool look_beside(struct spread *spread, cell_id west, cell_id east, enum direction side)
{
    bool is_covered = false; /* by the cell that was kept last */

    for (cell_id cell = west; cell <= east; cell++) {
        const cell_id next = maze_next(spread->maze, cell, side);
        const bool enters = spreads(spread, cell, side);

        if (enters && !is_covered && !wait_for(spread, next))
            return false;
        is_covered = enters && spreads(spread, next, EAST);
    }
    return true;
}

static bool take_stretch(struct spread *spread, cell_id cell)
{
    struct area *const area = spread->area;
    cell_id west = cell, east = cell;

    if (area->has[cell])
        return true;
    while (spreads(spread, west, WEST))
        west--;
    while (spreads(spread, east, EAST))
        east++;
    memset(&area->has[west], true, east - west + 1);

    const struct place at = maze_place(spread->maze, west);
    area->first = (struct place){MIN(area->first.row, at.row), MIN(area->first.col, at.col)};
    area->last = (struct place){MAX(area->last.row, at.row),
                                MAX(area->last.col, at.col + (int)(east - west))};
    return look_beside(spread, west, east, NORTH) && look_beside(spread, west, east, SOUTH);
}

bool area_find(struct area *area, const struct maze *maze, cell_id cell, struct failure *failure)
{
    struct spread spread = {.area = area, .maze = maze};

    *area = (struct area){area_kind(maze, cell), calloc(maze_bytes(maze), 1),
                          maze_place(maze, cell), maze_place(maze, cell)};

    bool done = area->has != NULL && take_stretch(&spread, cell);
    while (done && spread.count > 0)
        done = take_stretch(&spread, spread.waiting[--spread.count]);
    free(spread.waiting);
    if (!done)
        area_free(area);
    return done || fail_memory(failure);
}

void area_free(struct area *area)
{
    free(area->has);
    *area = (struct area){0};
}
