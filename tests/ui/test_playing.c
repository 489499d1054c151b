/* Moving through a run, on the real screen. */
#include <stdio.h>
#include <stdlib.h>

#include "solvers/solvers.h"
#include "ui/screen.h"

START_TEST(it_opens_paused_and_steps_both_ways)
{
    open_screen("mazewalk a.txt");
    term_expect("recursive  paused   step 0 of 22");
    press(RIGHT RIGHT PAGE_DOWN, "step 3 ");
    term_expect("+solve(2,1)");
    press(LEFT PAGE_UP, "step 1 ");
    press(END, "recursive  solved   step 22 ");
    term_expect("9 moves");
    press(HOME, "step 0 ");
    press("g12" ENTER, "step 12 ");
    press("gx" ENTER, "'x' is not the number of a step");
    quit_screen();
}
END_TEST

START_TEST(a_digit_starts_that_solver_from_step_0)
{
    char expected[64];

    open_screen("mazewalk a.txt --seed 1");
    term_type(RIGHT);
    term_type((char[]){(char)('1' + _i), '\0'});
    snprintf(expected, sizeof expected, "[%d %s]", _i + 1, solvers[_i]->name);
    term_expect(expected);
    term_expect("paused   step 0 ");
    press(END, "  solved   step ");
    ck_assert_int_eq(term_paper(known_cell(3, 4)), PAPER_PATH);
    quit_screen();
}
END_TEST

START_TEST(it_plays_to_the_end_and_back)
{
    open_screen("mazewalk a.txt --play");
    press("++++++++++++++++", "solved   step 22 ");
    press("r", "paused   step 0 ");
    term_expect("max steps/s");
    press("--------------------", " 1 step/s");
    press(" ", "playing");
    press(" ", "paused");
    quit_screen();
}
END_TEST

START_TEST(there_are_several_sizes_of_step)
{
    open_screen("mazewalk a.txt");
    press("g6" ENTER "s" RIGHT RIGHT RIGHT, "▸  for dir in");
    press(RIGHT, "From 1,3, north is a wall.");
    term_expect("▸    if dir is open");
    term_expect("solve(1,3)  N:wall E:?");
    ck_assert_int_eq(term_paper(known_cell(0, 3)), PAPER_LIT);
    press(LEFT LEFT LEFT LEFT LEFT, "solve(2,3) is about to call solve(1,3)");
    press("s" HOME RIGHT, "step 3 ");
    press("s" RIGHT, "step 7 ");
    press("s"
          "g5" ENTER "n",
          "step 7 ");
    press("o", "step 18 ");
    press("g9" ENTER DOWN DOWN DOWN DOWN "o", "step 20 ");
    quit_screen();
}
END_TEST

START_TEST(it_runs_to_a_cell_by_cursor_or_click)
{
    open_screen("mazewalk a.txt");
    press("x" RIGHT DOWN RIGHT, "The cursor is on 2,2.");
    press(ENTER, "step 4 ");
    term_click(known_cell(4, 4));
    term_expect("step 10 ");
    term_click(known_cell(1, 3));
    term_expect("step 6 ");
    term_click(known_cell(4, 1));
    term_expect("without ever coming to 4,1");
    quit_screen();
}
END_TEST

START_TEST(the_timeline_and_the_hints_can_be_clicked)
{
    open_screen("mazewalk a.txt");
    const struct spot bar = term_expect("●──");
    term_mouse(MOUSE_PRESS, bar);
    term_mouse(MOUSE_DRAG, (struct spot){0, 79});
    term_expect("solved");
    term_mouse(MOUSE_DRAG, (struct spot){bar.y, bar.x + 1});
    term_mouse(MOUSE_RELEASE, bar);
    term_expect("step 1 ");
    term_click(term_expect("3 bfs"));
    term_expect("[3 bfs]");
    term_click(term_expect("q quit"));
    ck_assert_int_eq(term_finish(), 0);
}
END_TEST

START_TEST(the_screen_at_a_step_is_the_same_however_it_was_reached)
{
    open_screen("mazewalk --size 61x91 --seed 2 --limit 3000");
    term_type((char[]){(char)('1' + _i), '\0'});
    press("\tvg300" ENTER, "step 300 ");

    char *const direct = strdup(term_text());
    press(END HOME "g302" ENTER DOWN LEFT, "step 301 ");
    press(LEFT, "step 300 ");
    ck_assert_str_eq(term_text(), direct);
    free(direct);
    quit_screen();
}
END_TEST

START_TEST(a_long_jump_shows_itself_and_can_be_stopped)
{
    write_file("shut.txt", "S.#G\n..##\n");
    open_screen("mazewalk shut.txt --solver mouse --limit 999999999999999");
    press(END, "seeking");
    press(ESCAPE, "paused");
    press("++++++++++++++++ ", "playing");
    quit_screen();
}
END_TEST

START_TEST(the_paths_of_all_can_be_stepped_through)
{
    write_file("room.txt", "S..#\n...#\n..G#\n");
    open_screen("mazewalk room.txt --all");
    press("ssss" RIGHT RIGHT RIGHT, "that is path 3.");
    press(LEFT, "that is path 2.");
    press(END, "12 paths in all");
    quit_screen();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, it_opens_paused_and_steps_both_ways);
    tcase_add_loop_test(tests, a_digit_starts_that_solver_from_step_0, 0, (int)solver_count);
    tcase_add_test(tests, it_plays_to_the_end_and_back);
    tcase_add_test(tests, there_are_several_sizes_of_step);
    tcase_add_test(tests, it_runs_to_a_cell_by_cursor_or_click);
    tcase_add_test(tests, the_timeline_and_the_hints_can_be_clicked);
    tcase_add_loop_test(tests, the_screen_at_a_step_is_the_same_however_it_was_reached, 0,
                        (int)solver_count);
    tcase_add_test(tests, a_long_jump_shows_itself_and_can_be_stopped);
    tcase_add_test(tests, the_paths_of_all_can_be_stepped_through);
}
