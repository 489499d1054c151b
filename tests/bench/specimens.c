#include "bench/specimens.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "bench/trial.h"
#include "formats/write.h"

const char *const kind_names[KINDS] = {"backtracker", "kruskal", "braided", "open", "corridor"};

static const char *const recipes[KINDS] = {
    [KIND_BACKTRACKER] = "--algorithm backtracker",
    [KIND_KRUSKAL] = "--algorithm kruskal",
    [KIND_BRAIDED] = "--algorithm backtracker --loops 50",
};

/* How far in from the edge the floor begins. */
static int border(const struct maze *maze)
{
    return maze->style == STYLE_BLOCK;
}

/* Bars or frees the way from a cell to the east or south: by a wall, or by the block there. */
static void set_barrier(struct maze *maze, cell_id cell, enum direction side, bool present)
{
    if (maze->style == STYLE_THIN)
        maze_set_wall(maze, cell, side, present);
    else
        maze_set_kind(maze, maze_next(maze, cell, side), present ? CELL_ROCK : CELL_FLOOR);
}

static void close_in(struct maze *maze)
{
    const int before = -1, last = maze->rows - 1 - border(maze);

    for (int i = 0; i < maze->rows; i++) {
        set_barrier(maze, maze_cell(maze, before, i), SOUTH, true);
        set_barrier(maze, maze_cell(maze, last, i), SOUTH, true);
        set_barrier(maze, maze_cell(maze, i, before), EAST, true);
        set_barrier(maze, maze_cell(maze, i, last), EAST, true);
    }
}

/* A random staircase is then cleared from corner to corner, so that there is always a route. */
static void scatter(struct maze *maze, struct random *random)
{
    const int last = maze->rows - 1 - border(maze);

    for (int row = 0; row < maze->rows; row++)
        for (int col = 0; col < maze->cols; col++) {
            if (col < last)
                set_barrier(maze, maze_cell(maze, row, col), EAST, random_below(random, 4) == 0);
            if (maze->style == STYLE_THIN)
                set_barrier(maze, maze_cell(maze, row, col), SOUTH, random_below(random, 4) == 0);
        }
    for (int row = border(maze), col = border(maze); row + col < 2 * last;) {
        const bool east = (int)random_below(random, (uint32_t)(2 * last - row - col)) < last - col;

        set_barrier(maze, maze_cell(maze, row, col), east ? EAST : SOUTH, false);
        row += !east;
        col += east;
    }
}

/* One passage, to and fro through the whole maze. */
static void wind(struct maze *maze)
{
    const int first = border(maze), last = maze->rows - 1 - first;
    int gap = last;

    for (int row = first; row < last; row += 1 + border(maze)) {
        for (int col = first; col <= last; col++)
            set_barrier(maze, maze_cell(maze, row, col), SOUTH, col != gap);
        gap = first + last - gap;
    }
}

static void draw(const char *path, const struct setting *setting, int side, enum kind kind)
{
    struct maze maze;
    struct writing writing;
    struct failure failure;

    if (!maze_create(&maze, setting->style, side, side, CELL_FLOOR, &failure))
        bench_abort("%s: %s", path, failure.cause);
    if (kind == KIND_OPEN)
        scatter(&maze, &(struct random){setting->seed});
    else
        wind(&maze);
    close_in(&maze);

    const int first = border(&maze), last = side - 1 - first;
    maze.start = maze_cell(&maze, first, first);
    maze_set_kind(&maze, maze.start, CELL_FLOOR);
    maze_set_kind(&maze, maze_cell(&maze, last, last), CELL_GOAL);
    if (!maze_save(path, &maze, "mazewalk", &writing, &failure))
        bench_abort("%s: %s", path, failure.cause);
    maze_free(&maze);
}

/* In a child: memory that this process kept would count in the peak of every program it runs. */
static void draw_apart(const char *path, const struct setting *setting, int side, enum kind kind)
{
    const pid_t child = fork();
    int status;

    if (child == 0) {
        draw(path, setting, side, kind);
        _exit(EXIT_SUCCESS);
    }
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0)
        bench_abort("cannot make %s", path);
}

int specimen_side(const struct setting *setting, int column)
{
    return setting->sides[column] / (setting->style == STYLE_THIN ? 2 : 1);
}

struct specimen specimen_get(const struct setting *setting, int column, enum kind kind)
{
    const char *const style = maze_style_name(setting->style);
    const int side = specimen_side(setting, column);
    struct specimen specimen = {.cells = (double)side * side};

    snprintf(specimen.path, sizeof specimen.path, "%s-%s-%d.maze", kind_names[kind], style, side);
    if (access(specimen.path, F_OK) == 0)
        return specimen;
    if (recipes[kind] == NULL)
        draw_apart(specimen.path, setting, side, kind);
    else
        trial_once(trial_of(MAZEWALK " generate %s --style %s --size %dx%d --seed %ju -o %s",
                            recipes[kind], style, side, side, (uintmax_t)setting->seed,
                            specimen.path));
    return specimen;
}
