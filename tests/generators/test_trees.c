/* What the generators make: a spanning tree at any size and in any shape, with loops as asked. */
#include <stdlib.h>

#include "generators/generators.h"
#include "generators/measure.h"
#include "generators/room_lattice.h"
#include "generators/shapes.h"
#include "support/mazes.h"
#include "support/program.h"
#include "support/suite.h"

static struct maze make_tree(struct recipe recipe)
{
    const struct maze maze = maze_from_recipe(recipe);
    const struct measures found = measure(&maze);

    if (found.parts != 1 || found.loops != 0 || found.leaks != 0 || maze.goals != 1 ||
        maze.rows != recipe.rows || maze.cols != recipe.cols || shortest_moves(&maze) < 1)
        ck_abort_msg("%s, %s %dx%d %s: %d parts, %d loops, %d leaks", recipe.algorithm->name,
                     maze_style_name(recipe.style), recipe.rows, recipe.cols,
                     recipe.shape != NULL ? recipe.shape : "", found.parts, found.loops,
                     found.leaks);
    return maze;
}

static void check_rectangle(struct recipe recipe)
{
    const int border = recipe.style == STYLE_BLOCK;
    struct maze maze = make_tree(recipe);

    if (maze.start != maze_cell(&maze, border, border) ||
        !maze_is_goal(&maze, maze_cell(&maze, maze.rows - 1 - border, maze.cols - 1 - border)) ||
        rooms_count(&maze) != rooms_in_rectangle(&maze))
        ck_abort_msg("%dx%d is not filled from corner to corner", maze.rows, maze.cols);
    maze_free(&maze);
}

START_TEST(every_size_is_a_tree_from_corner_to_corner)
{
    for (enum maze_style style = STYLE_BLOCK; style <= STYLE_THIN; style++) {
        const int least = style == STYLE_BLOCK ? 3 : 1;

        for (int rows = least; rows <= 14; rows++)
            for (int cols = rows == least ? least + 1 : least; cols <= 14; cols++)
                check_rectangle((struct recipe){generators[_i], style, rows, cols,
                                                .seed = (uint64_t)rows * 100 + (uint64_t)cols});
        check_rectangle((struct recipe){generators[_i], style, least, 300, .seed = 1});
        check_rectangle((struct recipe){generators[_i], style, 300, least, .seed = 1});
        check_rectangle((struct recipe){generators[_i], style, 150, 201, .seed = 1});
    }
}
END_TEST

/* Whether there is no room next to it on some side. */
static bool is_on_edge(const struct maze *maze, cell_id cell)
{
    return rooms_ways(maze, cell) != ALL_WAYS;
}

static void check_shape(const struct algorithm *algorithm, const char *shape)
{
    static const struct place sizes[] = {{9, 13}, {20, 20}, {41, 79}, {60, 31}};

    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        struct maze maze =
            make_tree((struct recipe){algorithm, i % 2 ? STYLE_THIN : STYLE_BLOCK, sizes[i / 2].row,
                                      sizes[i / 2].col, 0, shape, .seed = i});

        ck_assert(is_on_edge(&maze, maze.start) &&
                  is_on_edge(&maze, maze_next_goal(&maze, NO_CELL)));
        maze_free(&maze);
    }
}

START_TEST(every_shape_is_a_tree_with_its_ends_on_the_edge)
{
    write_file("islands", "###    ####\n###    #  #\n       ####\n\n  #      ##\n #  #    ##\n");
    write_file("spiral", "#######\n      #\n##### #\n#   # #\n# ### #\n#     #\n#######\n");
    check_shape(generators[_i], "islands");
    check_shape(generators[_i], "spiral");
    for (size_t i = 0; i < shape_count; i++)
        check_shape(generators[_i], shapes[i].name);
}
END_TEST

START_TEST(a_shape_keeps_its_proportions)
{
    write_file("square", "\n   ########\n   ########\n   ########\n   ########\n");
    struct maze maze =
        make_tree((struct recipe){generators[0], STYLE_THIN, 10, 30, 0, "square", .seed = 1});

    ck_assert_int_eq(measure(&maze).open, 100);
    ck_assert(maze_is_open(&maze, maze_cell(&maze, 0, 10)));
    ck_assert(maze_is_open(&maze, maze_cell(&maze, 9, 19)));
    ck_assert_int_ge(shortest_moves(&maze), 18);
    maze_free(&maze);
}
END_TEST

START_TEST(a_fine_outline_is_filled_and_a_thick_ring_is_not)
{
    enum {
        LINES = 50,
        WIDTH = 101
    };
    char text[LINES * WIDTH + 1] = "";
    const int thickness = _i == 0 ? 1 : 10;

    for (int row = 0; row < LINES; row++) {
        char *const line = memset(text + (ptrdiff_t)row * WIDTH, '#', WIDTH - 1);

        if (row >= thickness && row < LINES - thickness)
            memset(line + (ptrdiff_t)2 * thickness, ' ', (size_t)(WIDTH - 1 - 4 * thickness));
        line[WIDTH - 1] = '\n';
    }
    write_file("frame", text);

    struct maze maze =
        make_tree((struct recipe){generators[0], STYLE_THIN, 10, 10, 0, "frame", .seed = 1});
    ck_assert_int_eq(measure(&maze).open, _i == 0 ? 100 : 64);
    maze_free(&maze);
}
END_TEST

START_TEST(loops_open_their_share_of_the_dead_ends)
{
    static const int shares[] = {1, 25, 50, 99, 100};

    for (size_t i = 0; i < 4 * COUNT_OF(shares); i++) {
        struct recipe recipe = {generators[_i], i % 2 ? STYLE_THIN : STYLE_BLOCK, 31,
                                i % 4 < 2 ? 40 : 41, .seed = i};
        struct maze tree = maze_from_recipe(recipe);
        recipe.loops = shares[i / 4];
        struct maze braid = maze_from_recipe(recipe);
        const struct measures before = measure(&tree), after = measure(&braid);
        const int wanted = (before.dead_ends * recipe.loops + 99) / 100;
        const int opened = before.dead_ends - after.dead_ends;

        ck_assert_msg(opened == wanted || opened == wanted + 1, "%d for %d", opened, wanted);
        ck_assert(2 * after.loops >= opened && after.loops <= opened);
        ck_assert(after.parts == 1 && after.leaks == 0);
        ck_assert(recipe.style == STYLE_THIN || after.squares == 0);
        maze_free(&tree);
        maze_free(&braid);
    }
}
END_TEST

START_TEST(wilson_makes_each_tree_equally_often)
{
    enum {
        TREES = 192,
        EACH = 100,
        CHI_SQUARED_LIMIT = 257 /* passed by chance once in a thousand, at 191 degrees of freedom */
    };
    static int counts[1 << 18];
    struct recipe recipe = {.style = STYLE_THIN, .rows = 3, .cols = 3};
    struct failure failure;
    int trees = 0, squares = 0;

    ck_assert(recipe_set(&recipe, "algorithm", "wilson", &failure));
    for (; recipe.seed < (uint64_t)TREES * EACH; recipe.seed++) {
        struct maze maze = maze_from_recipe(recipe);
        int walls = 0;

        for (int i = 0; i < 9; i++)
            walls = walls * 4 + maze.cells[maze_cell(&maze, i / 3, i % 3)] / CELL_WALL_EAST;
        counts[walls]++;
        maze_free(&maze);
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        if (counts[i] > 0) {
            trees++;
            squares += (counts[i] - EACH) * (counts[i] - EACH);
        }
    ck_assert_int_eq(trees, TREES);
    ck_assert_int_lt(squares / EACH, CHI_SQUARED_LIMIT);
}
END_TEST

static bool stop_at_second_report(void *context, uint64_t done, uint64_t total)
{
    ck_assert_uint_le(done, total);
    return ++*(int *)context < 2;
}

START_TEST(a_long_build_can_be_stopped)
{
    const struct recipe recipe = {generators[_i], STYLE_THIN, 500, 500, .seed = 1};
    int reports = 0;
    struct failure failure;
    struct maze maze;

    ck_assert(!recipe_make(&recipe, &maze, &(struct progress){stop_at_second_report, &reports},
                           &failure));
    ck_assert_int_eq(reports, 2);
    assert_contains(failure.cause, "stopped");
}
END_TEST

void add_tests(TCase *tests)
{
    const int count = (int)generator_count;

    tcase_add_loop_test(tests, every_size_is_a_tree_from_corner_to_corner, 0, count);
    tcase_add_loop_test(tests, every_shape_is_a_tree_with_its_ends_on_the_edge, 0, count);
    tcase_add_test(tests, a_shape_keeps_its_proportions);
    tcase_add_loop_test(tests, a_fine_outline_is_filled_and_a_thick_ring_is_not, 0, 2);
    tcase_add_loop_test(tests, loops_open_their_share_of_the_dead_ends, 0, count);
    tcase_add_test(tests, wilson_makes_each_tree_equally_often);
    tcase_add_loop_test(tests, a_long_build_can_be_stopped, 0, count);
}
