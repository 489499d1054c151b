/* The first maze on the screen, and the form for the next. */
#include "generators/measure.h"
#include "generators/showcase_maze.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "support/suite.h"
#include "ui/screen.h"

START_TEST(the_showcase_has_loops_and_misleads_the_recursive_solver)
{
    static const struct place sizes[] = {{13, 17}, {15, 17}, {39, 53}};

    for (uint64_t seed = 0; seed < 50; seed++) {
        struct recipe recipe = showcase_recipe(1000 * seed);
        struct failure failure;

        recipe.rows = sizes[_i].row;
        recipe.cols = sizes[_i].col;
        ck_assert(showcase_choose_seed(&recipe, &failure));

        struct maze maze = maze_from_recipe(recipe);
        struct scene scene = finish_run(&maze, "recursive");
        ck_assert_int_ge(measure(&maze).loops, 2);
        ck_assert_int_ge(measure(&maze).dead_ends, 5);
        ck_assert_int_gt(legal_moves(&scene), shortest_moves(&maze));
        ck_assert_uint_ge(scene_pops(&scene), 10);
        scene_close(&scene);
        maze_free(&maze);
    }
}
END_TEST

START_TEST(only_a_plain_start_opens_the_showcase)
{
    open_screen("mazewalk");
    term_expect("kruskal, seed ");
    quit_screen();
    open_screen("mazewalk --seed 4");
    term_expect("backtracker, seed 4 ");
    quit_screen();
    open_screen("mazewalk --style thin");
    term_expect("backtracker, seed ");
    quit_screen();
}
END_TEST

START_TEST(the_form_takes_a_text_and_a_shape_in_turn)
{
    open_screen("mazewalk --seed 4");
    press("m" UP UP UP "M&" ENTER, "no letter '&'");
    term_type(ESCAPE);
    term_expect_gone("New maze");
    press("m" UP UP "5" UP "Max" ENTER, "seed 5 ");
    press("m", "Max");
    press(UP UP "6" UP "Alexander" ENTER, "×175 backtracker, seed 6 ");
    press("m" UP UP "7" UP UP RIGHT ENTER, "seed 7 ");
    press("m", "dinosaur");
    ck_assert_ptr_null(strstr(term_text(), "Alexander"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_showcase_has_loops_and_misleads_the_recursive_solver, 0, 3);
    tcase_add_test(tests, only_a_plain_start_opens_the_showcase);
    tcase_add_test(tests, the_form_takes_a_text_and_a_shape_in_turn);
}
