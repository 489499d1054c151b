/* What each pane and dialog of the view shows. */
#include "ui/screen.h"

START_TEST(a_selected_call_lights_its_cell_and_its_line)
{
    open_screen("mazewalk a.txt");
    press("g6" ENTER, "Calls: depth 6, deepest 6");
    ck_assert_int_eq(term_paper(known_cell(2, 1)), PAPER_TRAIL);
    press(DOWN DOWN DOWN, "here = 2,1  dir = E");
    ck_assert_int_eq(term_paper(term_expect("→      if solve(")), PAPER_LIT);
    ck_assert_int_eq(term_paper(known_cell(2, 1)), PAPER_LIT);
    term_click(term_expect("solve(1,1)"));
    term_expect("here = 1,1  dir = S");
    quit_screen();
}
END_TEST

START_TEST(a_deep_stack_folds_in_the_middle_and_true_travels_back)
{
    open_screen("mazewalk a.txt");
    press("g12" ENTER, "⋮ 3 more");
    term_expect("+solve(4,6)  a goal");
    term_expect(" solve(1,0)");
    press(DOWN DOWN DOWN DOWN DOWN, "→solve(2,3)  N:false E:waits");
    press(RIGHT RIGHT, "✓solve(4,5) returned true");
    term_expect("▸solve(4,4)  N:seen E:true");
    ck_assert_int_eq(term_paper(known_cell(4, 5)), PAPER_PATH);
    ck_assert_int_eq(term_paper(known_cell(3, 4)), PAPER_TRAIL);
    quit_screen();
}
END_TEST

START_TEST(a_call_that_goes_west_still_fits_its_line)
{
    open_screen("mazewalk a.txt --start 4,6 --goal 1,0");
    press(RIGHT RIGHT RIGHT, " solve(4,5)  N:- E:seen S:wall W:waits");
    quit_screen();
}
END_TEST

START_TEST(the_other_lists_pick_out_what_came_and_went)
{
    open_screen("mazewalk a.txt --solver bfs");
    press("g8" ENTER, "+3,1    south from 2,1");
    term_expect("Queue: 2, peak 2");
    press(RIGHT, "-2,2    east from 2,1: popped");
    press("2g9" ENTER, "-2,2    east from 2,1: popped");
    term_expect("Stack: 1, peak 2");
    press("6g8" ENTER, " + h ");
    quit_screen();
}
END_TEST

START_TEST(the_code_follows_the_language_and_the_options)
{
    open_screen("mazewalk a.txt --code python");
    term_expect("def solve(here: Cell) -> bool:");
    press("lll", "bool solve(cell here) {");
    press("O" DOWN "nonsense" ENTER, "order takes");
    press(DOWN "wsen" DOWN DOWN " " DOWN DOWN " " ENTER, "// mark(here); ← bug");
    term_expect("\"WSEN\"");
    term_expect("unmark(here);");
    press(END, "Stack overflow at 1000 calls");
    press("O" RIGHT RIGHT RIGHT RIGHT UP UP " " ENTER, "if right is open: go right");
    quit_screen();
}
END_TEST

START_TEST(panes_cycle_and_a_wide_window_shows_them_all)
{
    open_screen("mazewalk a.txt");
    press("g9" ENTER "\t\t", "× 1,3");
    term_expect_gone("Calls");
    press("\t\t\t", "q quit");
    term_expect_gone("┬");
    press("\t", "Code");
    term_resize(40, 160);
    term_expect("Tree");
    term_expect("Calls");
    term_expect("Code");
    quit_screen();
}
END_TEST

START_TEST(overlays_number_the_cells)
{
    open_screen("mazewalk a.txt");
    press(END "v", " 3   4   5   7");
    term_expect("order visited");
    press(HOME "v", " 2   3   4   5");
    term_expect("distance from S");
    quit_screen();
}
END_TEST

START_TEST(compare_runs_a_race_and_ends_with_a_table)
{
    open_screen("mazewalk a.txt --solver stack");
    press("c" ENTER "g4" ENTER, "stack, bfs  paused   round 4 of 14");
    term_expect("Stack: 2");
    term_expect("Queue: 2");
    press(END, "Results");
    term_expect("visited      path      peak     steps");
    term_expect("solved            11         9         4        24");
    term_expect("solved            14         9         3        28");
    press("c" DOWN RIGHT RIGHT ENTER END, "stack (WSEN) ");
    term_expect("recursive     ");
    press("c" DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN RIGHT ENTER END,
          "Shortest path, of 9 moves: all of them.");
    term_expect("First to a goal, after 11 visits: stack and recursive.");
    term_expect("stack (WSEN)     ");
    press(ESCAPE, "[2 stack]");
    quit_screen();
}
END_TEST

START_TEST(a_new_maze_is_like_the_last_and_can_be_watched_being_built)
{
    open_screen("mazewalk --seed 4");
    term_expect("15×17 backtracker, seed 4 ");
    press("m", "New maze");
    term_type(ENTER);
    term_expect_gone("seed 4 ");
    term_expect("15×17 backtracker, seed ");
    press("m" LEFT DOWN RIGHT DOWN "huge" ENTER, "ROWSxCOLS");
    press(DOWN DOWN "4x5" DOWN DOWN DOWN DOWN "77" DOWN RIGHT ENTER, "Building a maze");
    press(END, "division (seed 77)  built");
    press(HOME RIGHT, "step 1 ");
    press("m" UP UP "8" LEFT "7" HOME "\033[3~"
          "9" ENTER,
          "4×5 division, seed 98");
    term_expect("Building a maze");
    press(ENTER, "[1 recursive]");
    term_expect("4×5 division, seed 98");
    quit_screen();
}
END_TEST

START_TEST(help_lists_the_keys_whole)
{
    open_screen("mazewalk a.txt");
    press("?", "step over a call");
    term_expect("draw the screen again");
    ck_assert_ptr_null(strstr(term_text(), "…"));
    term_type("q");
    term_expect_gone("Help");
    quit_screen();
}
END_TEST

START_TEST(the_picture_is_saved_and_never_replaces_a_file_unasked)
{
    open_screen("mazewalk a.txt");
#ifdef HAVE_CAIRO
    press("g7" ENTER "Pa.svg" ENTER, "Saved a.svg");
    assert_contains(run("cat a.svg").out, "<svg");
#endif
    press("Pa.html" ENTER, "Saved a.html");
    assert_contains(run("cat a.html").out, "<script");
    press("Pa.txt" ENTER, "Replace it?");
    term_type(ENTER);
    quit_screen();
    ck_assert_str_eq(run("cat a.txt").out, known_maze_text);
}
END_TEST

START_TEST(the_variables_are_those_of_the_code_as_it_runs)
{
    open_screen("mazewalk a.txt --code python");
    press("s" RIGHT RIGHT RIGHT RIGHT RIGHT, "d = 'N'");
    ck_assert_ptr_null(strstr(term_text(), "to = ("));
    press(RIGHT, "here = (1, 0)  d = 'N'  to = (0, 0)");
    quit_screen();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_variables_are_those_of_the_code_as_it_runs);
    tcase_add_test(tests, a_selected_call_lights_its_cell_and_its_line);
    tcase_add_test(tests, a_deep_stack_folds_in_the_middle_and_true_travels_back);
    tcase_add_test(tests, a_call_that_goes_west_still_fits_its_line);
    tcase_add_test(tests, the_other_lists_pick_out_what_came_and_went);
    tcase_add_test(tests, the_code_follows_the_language_and_the_options);
    tcase_add_test(tests, panes_cycle_and_a_wide_window_shows_them_all);
    tcase_add_test(tests, overlays_number_the_cells);
    tcase_add_test(tests, compare_runs_a_race_and_ends_with_a_table);
    tcase_add_test(tests, a_new_maze_is_like_the_last_and_can_be_watched_being_built);
    tcase_add_test(tests, help_lists_the_keys_whole);
    tcase_add_test(tests, the_picture_is_saved_and_never_replaces_a_file_unasked);
}
