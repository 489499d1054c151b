/* The terminal: taken over, resized, and put back. */
#include <signal.h>
#include <stdio.h>

#include "ui/screen.h"

START_TEST(it_is_put_back_however_the_program_ends)
{
    static const int signals[] = {0, SIGINT, SIGTERM};

    open_screen("mazewalk a.txt");
    term_expect_mouse(true);
    ck_assert(!term_is_restored());
    if (signals[_i] == SIGTERM)
        kill(term_pid(), SIGTERM);
    else
        term_type(signals[_i] == SIGINT ? "\003" : "q");
    ck_assert_int_eq(term_finish(), signals[_i] == 0 ? 0 : 128 + signals[_i]);
    ck_assert(term_is_restored());
}
END_TEST

START_TEST(ctrl_z_puts_it_back_until_fg)
{
    open_screen("set -m; \"$MAZEWALK\" a.txt; echo suspended; read -r line; fg");
    press(RIGHT, "step 1 ");
    press("\032", "suspended");
    ck_assert(term_is_restored());
    press(ENTER, "step 1 ");
    term_expect_mouse(true);
    press(RIGHT, "step 2 ");
    quit_screen();
}
END_TEST

START_TEST(a_hang_up_ends_it_even_in_a_dialog)
{
    open_screen("mazewalk a.txt");
    press("m", "New maze");
    term_hang_up();
    ck_assert_int_eq(term_finish(), 128 + SIGHUP);
}
END_TEST

START_TEST(it_can_shrink_to_nothing_and_come_back)
{
    open_screen("mazewalk a.txt");
    press("g7" ENTER, "step 7 ");
    term_resize(5, 30);
    term_expect("too small");
    term_resize(1, 1);
    term_resize(12, 40);
    term_expect("step 7");
    term_resize(50, 200);
    term_expect("6 pushed  1 popped");
    quit_screen();
}
END_TEST

START_TEST(a_screen_that_has_never_fitted_can_only_be_left)
{
    open_screen("mazewalk a.txt");
    term_resize(5, 30);
    term_expect("too small");
    term_type("e" PAGE_DOWN " " RIGHT " " PAGE_UP "q");
    ck_assert_int_eq(term_finish(), 0); /* no crash, and no drawing to ask about */
}
END_TEST

START_TEST(the_maze_may_come_from_a_pipe)
{
    open_screen(_i ? "cat a.txt | mazewalk -" : "cat a.txt | mazewalk");
    press(END, "solved   step 22 ");
    quit_screen();
}
END_TEST

START_TEST(it_is_readable_without_colour_and_in_ascii)
{
    open_screen("NO_COLOR=1 mazewalk a.txt");
    press("g8" ENTER, "████ ┗━━━━━━━━━━━●");
    ck_assert_int_eq(term_paper(known_cell(2, 1)), -1);
    term_expect("×");
    quit_screen();

    open_screen("LC_ALL=C TERM=vt100 mazewalk a.txt");
    press("g8" ENTER, "#### oooooooooooo@");
    ck_assert_ptr_null(strchr(term_text(), '\xe2'));
    quit_screen();
}
END_TEST

START_TEST(an_unknown_key_is_not_taken_for_letters)
{
    open_screen("mazewalk a.txt");
    press("\033[15;3~"
          "\033[1;5q" RIGHT,
          "recursive  paused   step 1 ");
    quit_screen();
}
END_TEST

START_TEST(what_the_reader_assumed_is_shown)
{
    write_file("m.csv", "1,0,1\n1,0,1\n1,0,1\n");
    open_screen("mazewalk m.csv");
    term_expect("1 is wall");
    quit_screen();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_is_put_back_however_the_program_ends, 0, 3);
    tcase_add_test(tests, ctrl_z_puts_it_back_until_fg);
    tcase_add_test(tests, a_hang_up_ends_it_even_in_a_dialog);
    tcase_add_test(tests, a_screen_that_has_never_fitted_can_only_be_left);
    tcase_add_test(tests, it_can_shrink_to_nothing_and_come_back);
    tcase_add_loop_test(tests, the_maze_may_come_from_a_pipe, 0, 2);
    tcase_add_test(tests, it_is_readable_without_colour_and_in_ascii);
    tcase_add_test(tests, an_unknown_key_is_not_taken_for_letters);
    tcase_add_test(tests, what_the_reader_assumed_is_shown);
}
