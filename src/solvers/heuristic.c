#include "solvers/heuristic.h"

/* One sweep brings the distances from the north and west, and one from the south and east. */
static void measure_distances(uint32_t *distances, const struct maze *maze)
{
    const size_t stride = (size_t)maze->stride;

    for (size_t cell = 0; cell < maze_bytes(maze); cell++)
        distances[cell] = maze_is_goal(maze, (cell_id)cell) ? 0 : INT32_MAX;
    for (int row = 0; row < maze->rows; row++)
        for (size_t cell = maze_cell(maze, row, 0), end = cell + stride - 1; cell < end; cell++)
            distances[cell] =
                MIN(distances[cell], MIN(distances[cell - 1], distances[cell - stride]) + 1);
    for (int row = maze->rows - 1; row >= 0; row--)
        for (size_t end = maze_cell(maze, row, -1), cell = end + stride - 1; cell > end; cell--)
            distances[cell] =
                MIN(distances[cell], MIN(distances[cell + 1], distances[cell + stride]) + 1);
}

bool heuristic_open(struct scene *scene, struct failure *failure)
{
    const struct maze *const maze = &scene->maze;
    const size_t table = maze->goals > FEW_GOALS ? maze_bytes(maze) : 0;
    struct heuristic *const heuristic = malloc(sizeof *heuristic + table * sizeof(uint32_t));
    cell_id goal = NO_CELL;

    if (heuristic == NULL)
        return fail_memory(failure);
    scene->plan->own = heuristic;
    heuristic->goal_count = maze->goals;
    if (table > 0)
        measure_distances(heuristic->distances, maze);
    for (size_t i = 0; i < maze->goals && table == 0; i++) {
        goal = maze_next_goal(maze, goal);
        heuristic->goals[i] = maze_place(maze, goal);
    }
    return true;
}
