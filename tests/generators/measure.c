#include "generators/measure.h"

#include <stdlib.h>

#include "support/suite.h"

static void flood(const struct maze *maze, int *parts, cell_id *stack, cell_id first, int part)
{
    size_t size = 0;

    parts[stack[size++] = first] = part;
    while (size > 0) {
        const cell_id cell = stack[--size];

        for (enum direction side = NORTH; side <= WEST; side++)
            if (maze_can_move(maze, cell, side) && parts[maze_next(maze, cell, side)] == 0)
                parts[stack[size++] = maze_next(maze, cell, side)] = part;
    }
}

int *number_parts(const struct maze *maze)
{
    int *const parts = calloc(maze_bytes(maze), sizeof *parts);
    cell_id *const stack = calloc(maze_bytes(maze), sizeof *stack);
    int count = 0;

    if (parts == NULL || stack == NULL)
        abort();
    for (cell_id cell = 0; cell < maze_bytes(maze); cell++)
        if (maze_is_open(maze, cell) && parts[cell] == 0)
            flood(maze, parts, stack, cell, ++count);
    free(stack);
    return parts;
}

struct measures measure(const struct maze *maze)
{
    int *const parts = number_parts(maze);
    struct measures found = {0};
    int passages = 0;

    for (cell_id cell = 0; cell < maze_bytes(maze); cell++) {
        if (!maze_is_open(maze, cell))
            continue;
        const bool east = maze_can_move(maze, cell, EAST), south = maze_can_move(maze, cell, SOUTH);

        found.open++;
        found.parts = MAX(found.parts, parts[cell]);
        found.dead_ends += ways_count(maze_ways(maze, cell)) == 1;
        found.squares += east && south && maze_can_move(maze, cell + 1, SOUTH) &&
                         maze_can_move(maze, maze_next(maze, cell, SOUTH), EAST);
        passages += east + south;
        for (enum direction side = NORTH; side <= WEST; side++)
            found.leaks += maze_kind(maze, maze_next(maze, cell, side)) == CELL_OUTSIDE &&
                           !maze_has_wall(maze, cell, side);
    }
    found.loops = passages - found.open + found.parts;
    free(parts);
    return found;
}

struct maze maze_from_recipe(struct recipe recipe)
{
    struct maze maze;
    struct failure failure;

    if (!recipe_make(&recipe, &maze, NULL, &failure))
        ck_abort_msg("%s %dx%d: %s", recipe.algorithm->name, recipe.rows, recipe.cols,
                     failure.cause);
    return maze;
}
