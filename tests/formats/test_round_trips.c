/* What is written reads back as the same maze. */
#include <stdlib.h>

#include "base/random.h"
#include "formats/reading.h"
#include "support/mazes.h"
#include "support/suite.h"

enum {
    SEEDS = 400
};

static const char *const formats[] = {
    "grid", "matrix", "c", "csv", "micromouse",
#ifdef HAVE_PNG
    "png",
#endif
};

static struct maze through(const struct maze *maze, const char *format, struct writing *writing)
{
    struct reading reading;
    size_t size;
    char *const bytes = write_bytes(maze, format, &size, writing);
    const struct maze again = maze_from_bytes(bytes, size, &reading);

    free(bytes);
    return again;
}

/* As an editor would: no spaces at the ends of lines, and no blank lines at the end. */
static size_t trim(char *text, size_t size)
{
    size_t kept = 0;

    for (size_t at = 0; at < size; at++) {
        while (text[at] == '\n' && kept > 0 && text[kept - 1] == ' ')
            kept--;
        text[kept++] = text[at];
    }
    while (text[kept - 1] == '\n')
        kept--;
    return kept;
}

/* Adds what only the own format holds: a shape, the edge as goal, or no goal. */
static void elaborate(struct maze *maze, uint64_t seed)
{
    struct random random = {seed};

    for (int row = 0; row < maze->rows; row++)
        for (int col = 0; col < maze->cols; col++) {
            const cell_id cell = maze_cell(maze, row, col);

            if (seed % 3 == 0 && cell != maze->start && random_below(&random, 2) == 0)
                maze_set_kind(maze, cell, CELL_OUTSIDE);
            if (seed % 5 == 0 && maze_is_goal(maze, cell))
                maze_set_kind(maze, cell, CELL_FLOOR);
        }
    if (seed % 7 == 0)
        maze_mark_edge_goals(maze);
}

START_TEST(the_own_format_holds_everything_even_when_trimmed)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct maze maze = random_maze(seed);
        struct writing writing;
        struct reading reading;
        size_t size;

        elaborate(&maze, seed);

        char *const text = write_bytes(&maze, "mazewalk", &size, &writing);
        struct maze again = maze_from_bytes(text, seed % 4 < 2 ? size : trim(text, size), &reading);
        ck_assert_msg(maze_equal(&maze, &again) && maze.goals == again.goals &&
                          maze.edge_goal == again.edge_goal && writing.lost[0] == '\0',
                      "seed %d", (int)seed);
        maze_free(&again);
        maze_free(&maze);
        free(text);
    }
}
END_TEST

/* In the other style, a maze keeps its routes; as blocks, each of its moves takes two. */
static bool is_same_maze(const struct maze *maze, const struct maze *again)
{
    const int moves = shortest_moves(maze);

    if (maze->style == again->style)
        return maze_equal(maze, again);
    if (maze->style == STYLE_BLOCK)
        return again->start == maze->start && shortest_moves(again) == moves;
    return again->rows == 2 * maze->rows + 1 && again->cols == 2 * maze->cols + 1 &&
           shortest_moves(again) == (moves < 0 ? moves : 2 * moves);
}

START_TEST(other_formats_hold_the_maze_or_say_what_is_lost)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        struct maze maze = random_maze(seed);
        struct writing writing;
        struct maze again = through(&maze, formats[_i], &writing);

        if (maze_is_goal(&maze, maze.start))
            assert_contains(writing.lost, "the goal under the start");
        else
            ck_assert_msg(is_same_maze(&maze, &again) &&
                              (maze.style == again.style) == (writing.lost[0] == '\0'),
                          "%s, seed %d", formats[_i], (int)seed);
        maze_free(&again);
        maze_free(&maze);
    }
}
END_TEST

/* Past the head of the file, across buffers, and by the shortcuts for blocks and repeated rows. */
START_TEST(large_mazes_of_any_proportion_come_back)
{
    static const struct place sizes[] = {{1, 300000}, {100000, 1}, {3, 20000}, {300, 300}};

    for (size_t i = 0; i < COUNT_OF(sizes) * 2; i++) {
        const char *const format = _i == COUNT_OF(formats) ? "mazewalk" : formats[_i];
        const enum maze_style style = i % 2;
        struct random random = {i};
        struct writing writing;

        if (_i < (int)COUNT_OF(formats) &&
            (style == STYLE_THIN) != (strcmp(format, "micromouse") == 0))
            continue;

        struct maze maze = empty_room(style, sizes[i / 2].row, sizes[i / 2].col);
        for (int walls = 0; walls < 3000; walls++) {
            const int row = (int)random_below(&random, (uint32_t)maze.rows);
            const cell_id cell =
                maze_cell(&maze, row, (int)random_below(&random, (uint32_t)maze.cols));

            if (style == STYLE_THIN)
                maze_set_wall(&maze, cell, random_below(&random, DIRECTIONS), true);
            else if (cell != maze.start && !maze_is_goal(&maze, cell))
                maze_set_kind(&maze, cell, CELL_ROCK);
        }

        struct maze again = through(&maze, format, &writing);
        ck_assert_msg(maze_equal(&maze, &again), "%s, %dx%d", format, maze.rows, maze.cols);
        maze_free(&again);
        maze_free(&maze);
    }
}
END_TEST

static const struct {
    const char *text, *format;
} originals[] = {
    {"; mazewalk 1\nSG\n", "mazewalk"},
    {"#####\n#S G#\n#####\n", "grid"},
    {"1,2,0,3\n", "csv"},
    {"[[1, 2, 0, 3]]\n", "matrix"},
    {"o---o---o\n| S   G |\no---o---o\n", "micromouse"},
    {"#####\n#A B#\n#####\n", NULL},
    {"#####\n#S.G#\n#####\n", NULL},
    {"A title\n#####\n#S G#\n#####\n", NULL},
    {"maze = [[1, 2, 0, 3]]\n", NULL},
    {"1;2;0;3\n", NULL},
    {"1,0,0,0\n", NULL},
    {"o---o---o\n|       |\no---o---o\n", NULL},
};

START_TEST(a_file_is_saved_as_read_only_in_its_own_symbols)
{
    struct reading reading;
    struct failure failure;
    struct maze maze = maze_from_bytes(originals[_i].text, strlen(originals[_i].text), &reading);

    ck_assert_pstr_eq(maze_format_as_read(&maze, &reading), originals[_i].format);
    ck_assert(maze_add_header(&maze, "title", "New", 0, &failure));
    ck_assert_pstr_eq(maze_format_as_read(&maze, &reading), _i == 0 ? "mazewalk" : NULL);
    maze_free(&maze);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_own_format_holds_everything_even_when_trimmed);
    tcase_add_loop_test(tests, other_formats_hold_the_maze_or_say_what_is_lost, 0,
                        COUNT_OF(formats));
    tcase_add_loop_test(tests, large_mazes_of_any_proportion_come_back, 0, COUNT_OF(formats) + 1);
    tcase_add_loop_test(tests, a_file_is_saved_as_read_only_in_its_own_symbols, 0,
                        COUNT_OF(originals));
}
