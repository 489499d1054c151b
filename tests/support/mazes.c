#include "support/mazes.h"

#include <stdlib.h>

#include "base/random.h"
#include "formats/read.h"
#include "support/suite.h"

const char known_maze_text[] = "#######\n"
                               "S # ###\n"
                               "#    ##\n"
                               "# ## ##\n"
                               "# #   G\n"
                               "#######\n";

struct maze maze_from_text(const char *text)
{
    struct maze maze;
    struct reading reading;
    struct failure failure;
    FILE *const in = fmemopen((void *)text, strlen(text), "r");

    ck_assert_ptr_nonnull(in);
    ck_assert_msg(maze_read(in, "maze.txt", &(struct read_options){0}, &maze, &reading, &failure),
                  "%ld:%ld: %s", failure.line, failure.column, failure.cause);
    fclose(in);
    return maze;
}

struct maze empty_room(enum maze_style style, int rows, int cols)
{
    struct maze maze;
    struct failure failure;

    ck_assert(maze_create(&maze, style, rows, cols, CELL_FLOOR, &failure));
    maze.start = maze_cell(&maze, 0, 0);
    maze_set_kind(&maze, maze_cell(&maze, rows - 1, cols - 1), CELL_GOAL);
    return maze;
}

static cell_id random_cell(const struct maze *maze, struct random *random)
{
    const int row = (int)random_below(random, (uint32_t)maze->rows);

    return maze_cell(maze, row, (int)random_below(random, (uint32_t)maze->cols));
}

static int random_side(struct random *random)
{
    return random_below(random, 8) == 0 ? 1 : 2 + (int)random_below(random, 23);
}

struct maze random_maze(uint64_t seed)
{
    struct random random = {seed};
    struct maze maze;
    struct failure failure;
    const int rows = random_side(&random);
    const int cols = random_side(&random);

    ck_assert(maze_create(&maze, seed % 2, rows, cols, CELL_FLOOR, &failure));
    const uint32_t most_walls = (uint32_t)(rows * cols * (maze.style == STYLE_THIN ? 3 : 1) / 2);
    for (uint32_t walls = random_below(&random, most_walls + 1); walls > 0; walls--) {
        const cell_id cell = random_cell(&maze, &random);
        if (maze.style == STYLE_THIN)
            maze_set_wall(&maze, cell, random_below(&random, DIRECTIONS), true);
        else
            maze_set_kind(&maze, cell, CELL_ROCK);
    }
    maze.start = random_cell(&maze, &random);
    maze_set_kind(&maze, maze.start, CELL_FLOOR);
    for (int goals = random_below(&random, 4) == 0 ? 3 : 1; goals > 0; goals--)
        maze_set_kind(&maze, random_cell(&maze, &random), CELL_GOAL);
    return maze;
}

struct maze varied_maze(uint64_t seed)
{
    struct maze maze = random_maze(seed);

    if (seed % 8 >= 6)
        maze_mark_edge_goals(&maze);
    return maze;
}

int shortest_moves(const struct maze *maze)
{
    int *const cells_on_way = calloc(maze_bytes(maze), sizeof *cells_on_way);
    cell_id *const queue = calloc(maze_bytes(maze), sizeof *queue);
    size_t head = 0, tail = 0;

    ck_assert(cells_on_way != NULL && queue != NULL);
    queue[tail++] = maze->start;
    cells_on_way[maze->start] = 1;
    for (; head < tail && !maze_is_goal(maze, queue[head]); head++)
        for (enum direction side = NORTH; side <= WEST; side++) {
            const cell_id next = maze_next(maze, queue[head], side);
            if (maze_is_open(maze, next) && !maze_has_wall(maze, queue[head], side) &&
                cells_on_way[next] == 0) {
                cells_on_way[next] = cells_on_way[queue[head]] + 1;
                queue[tail++] = next;
            }
        }

    const int moves = head < tail ? cells_on_way[queue[head]] - 1 : -1;
    free(cells_on_way);
    free(queue);
    return moves;
}
