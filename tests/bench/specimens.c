#include "bench/specimens.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "formats/write.h"
#include "generators/recipe.h"

enum {
    STRIP_WIDTH = 21
};

enum ground {
    GROUND_GENERATED,
    GROUND_EMPTY,
    GROUND_SCATTERED,
    GROUND_WINDING
};

enum outline {
    OUTLINE_SQUARE,
    OUTLINE_WIDE, /* a strip with as many cells as the square */
    OUTLINE_TALL
};

static const struct {
    const char *name;
    enum ground ground;
    const char *option, *value; /* of `generate`, for GROUND_GENERATED */
    enum outline outline;
    int sealed_goals; /* if any, there is no route */
} kinds[KINDS] = {
    [KIND_BACKTRACKER] = {"backtracker", GROUND_GENERATED, "algorithm", "backtracker"},
    [KIND_KRUSKAL] = {"kruskal", GROUND_GENERATED, "algorithm", "kruskal"},
    [KIND_BRAIDED] = {"braided", GROUND_GENERATED, "loops", "50"},
    [KIND_OPEN] = {"open", GROUND_SCATTERED},
    [KIND_CORRIDOR] = {"corridor", GROUND_WINDING},
    [KIND_FIELD] = {"field", GROUND_EMPTY},
    [KIND_WIDE] = {"wide", GROUND_GENERATED, "loops", "50", OUTLINE_WIDE},
    [KIND_TALL] = {"tall", GROUND_GENERATED, "loops", "50", OUTLINE_TALL},
    [KIND_SEALED_MAZE] = {"sealed-maze", GROUND_GENERATED, "loops", "50", .sealed_goals = 1},
    [KIND_SEALED_OPEN] = {"sealed-open", GROUND_SCATTERED, .sealed_goals = 1},
    [KIND_SEALED_FIELD] = {"sealed-field", GROUND_EMPTY, .sealed_goals = 1},
    [KIND_FEW_GOALS] = {"2-goals", GROUND_EMPTY, .sealed_goals = 2},
    [KIND_MANY_GOALS] = {"1000-goals", GROUND_EMPTY, .sealed_goals = 1000},
};

const char *kind_name(enum kind kind)
{
    return kinds[kind].name;
}

bool kind_has_route(enum kind kind)
{
    return kinds[kind].sealed_goals == 0;
}

/* How far in from the edge the floor begins. */
static int border(const struct maze *maze)
{
    return maze->style == STYLE_BLOCK;
}

/* Bars or frees the way from a cell: by a wall, or by the block there. */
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

/* Makes a goal that is barred on all four sides. */
static void seal_goal(struct maze *maze, cell_id cell)
{
    maze_set_kind(maze, cell, CELL_GOAL);
    for (enum direction side = NORTH; side <= WEST; side++)
        set_barrier(maze, cell, side, true);
}

/* Seals the maze's goal, and adds more up to `count`, away from the start's row and column. */
static void seal_goals(struct maze *maze, int count, struct random *random)
{
    const int margin = 3;
    const uint32_t range = (uint32_t)(maze->rows - 2 * margin);

    seal_goal(maze, maze_next_goal(maze, NO_CELL));
    for (int i = 1; i < count; i++) {
        const int row = margin + (int)random_below(random, range);

        seal_goal(maze, maze_cell(maze, row, margin + (int)random_below(random, range)));
    }
}

static struct place size_of(const struct setting *setting, int column, enum kind kind)
{
    const int side = specimen_side(setting, column);
    const int length = side * side / STRIP_WIDTH | 1;

    if (kinds[kind].outline == OUTLINE_WIDE)
        return (struct place){STRIP_WIDTH, length};
    if (kinds[kind].outline == OUTLINE_TALL)
        return (struct place){length, STRIP_WIDTH};
    return (struct place){side, side};
}

static bool lay_ground(struct maze *maze, const struct setting *setting, int side, enum kind kind,
                       struct failure *failure)
{
    if (!maze_create(maze, setting->style, side, side, CELL_FLOOR, failure))
        return false;
    if (kinds[kind].ground == GROUND_SCATTERED)
        scatter(maze, &(struct random){setting->seed});
    else if (kinds[kind].ground == GROUND_WINDING)
        wind(maze);
    close_in(maze);

    const int first = border(maze), last = side - 1 - first;
    maze->start = maze_cell(maze, first, first);
    maze_set_kind(maze, maze->start, CELL_FLOOR);
    maze_set_kind(maze, maze_cell(maze, last, last), CELL_GOAL);
    return true;
}

static bool generate(struct maze *maze, const struct setting *setting, struct place size,
                     enum kind kind, struct failure *failure)
{
    struct recipe recipe = recipe_default(setting->seed);

    recipe.style = setting->style;
    recipe.rows = size.row;
    recipe.cols = size.col;
    return recipe_set(&recipe, kinds[kind].option, kinds[kind].value, failure) &&
           recipe_make(&recipe, maze, NULL, failure);
}

static void make(const char *path, const struct setting *setting, struct place size, enum kind kind)
{
    struct maze maze;
    struct writing writing;
    struct failure failure;

    if (kinds[kind].ground == GROUND_GENERATED
            ? !generate(&maze, setting, size, kind, &failure)
            : !lay_ground(&maze, setting, size.row, kind, &failure))
        bench_abort("%s: %s", path, failure.cause);
    if (!kind_has_route(kind))
        seal_goals(&maze, kinds[kind].sealed_goals, &(struct random){setting->seed});
    if (!maze_save(path, &maze, "mazewalk", &writing, &failure))
        bench_abort("%s: %s", path, failure.cause);
    maze_free(&maze);
}

/* In a child: memory that this process kept would count in the peak of every program it runs. */
static void make_apart(const char *path, const struct setting *setting, struct place size,
                       enum kind kind)
{
    const pid_t child = fork();
    int status;

    if (child == 0) {
        make(path, setting, size, kind);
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
    const struct place size = size_of(setting, column, kind);
    struct specimen specimen = {
        .rows = size.row, .cols = size.col, .cells = (double)size.row * size.col};

    snprintf(specimen.path, sizeof specimen.path, "%s-%s-%d.maze", kind_name(kind),
             maze_style_name(setting->style), setting->sides[column]);
    if (access(specimen.path, F_OK) != 0)
        make_apart(specimen.path, setting, size, kind);
    return specimen;
}

struct specimen specimen_bare(const struct specimen *maze)
{
    struct specimen bare = *maze;
    char *line = NULL;
    size_t capacity = 0;

    snprintf(bare.path, sizeof bare.path, "bare.txt");

    FILE *const in = fopen(maze->path, "r"), *const out = fopen(bare.path, "w");
    if (in == NULL || out == NULL)
        bench_abort("cannot copy %s", maze->path);
    while (getline(&line, &capacity, in) > 0) {
        for (char *end = line; (end = strpbrk(end, "SG")) != NULL;)
            *end = ' ';
        if (line[0] != ';')
            fputs(line, out);
    }
    free(line);
    fclose(in);
    if (fclose(out) != 0)
        bench_abort("cannot copy %s", maze->path);
    return bare;
}
