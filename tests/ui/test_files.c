/* Leafing through files, opening and saving while watching, and going to the editor and back. */
#include <stdio.h>
#include <stdlib.h>

#include "ui/screen.h"

static void make_folder(void)
{
    ck_assert_int_eq(run("mkdir set set/inner && echo 'Some notes.' >set/README").status, 0);
    write_file("set/maze2.txt", "S.#\n#.G\n");
    write_file("set/maze3.txt", "no maze here\n");
    write_file("set/maze10.txt", "S...\n###G\n");
}

START_TEST(a_folder_is_leafed_through_in_counting_order)
{
    make_folder();
    open_screen("mazewalk set --solver bfs");
    term_expect("2/4 2×3 maze2.txt");
    term_expect("Passed over set/README");
    press("]", "4/4 2×4 maze10.txt");
    term_expect("Passed over set/maze3.txt");
    term_expect("[3 bfs]");
    press("]", "This is the last maze.");
    press("[", "maze2.txt");
    press("[", "This is the first maze.");
    quit_screen();
}
END_TEST

START_TEST(leafing_never_loses_an_edit)
{
    make_folder();
    open_screen("mazewalk a.txt set/maze2.txt");
    press("ek e", "1/2 6×7 a.txt (modified)");
    press("]", "Unsaved changes");
    press("c", "Ctrl-S save");
    press("]", "Unsaved changes");
    press("y", "2/2 2×3 maze2.txt");
    quit_screen();
    ck_assert_str_ne(run("cat a.txt").out, known_maze_text);
}
END_TEST

static const struct {
    const char *arguments, *message;
} refusals[] = {
    {"slove a.txt", "there is no command or file 'slove'"},
    {"a.txt b.txt", "b.txt: No such file"},
    {"set/inner", "there are no files in set/inner"},
    {"set/README set/maze3.txt", "no maze was found. Passed over 2 files, such as set/README"},
    {"a.txt a.txt --replay a.txt", "--replay is for one maze"},
};

START_TEST(files_that_cannot_be_watched_are_named)
{
    char command[128];

    make_folder();
    write_file("a.txt", known_maze_text);
    snprintf(command, sizeof command, "mazewalk %s 2>errors", refusals[_i].arguments);
    term_start(command, 24, 80);
    ck_assert_int_eq(term_finish(), 2);
    assert_contains(run("cat errors").out, refusals[_i].message);
}
END_TEST

START_TEST(a_file_is_opened_and_saved_while_watching)
{
    write_file("b.txt", "S.#\n#.G\n");
    open_screen("mazewalk a.txt");
    press("3" CTRL_O "b", "2×3 block");
    press(ENTER, "2×3 b.txt");
    term_expect("[3 bfs]");
    press(CTRL_O, "▸ b.txt");
    press(ESCAPE, "q quit");
    press("Wc.maze" ENTER, "Saved c.maze");
    term_expect("2×3 c.maze");
    press("ej e", "(modified)");
    press(CTRL_S, "Saved c.maze");
    term_expect_gone("(modified)");
    quit_screen();
}
END_TEST

START_TEST(a_sample_is_opened_as_a_copy)
{
    open_screen("mazewalk a.txt");
    press(CTRL_O "first", "▸ first-steps.maze (sample)");
    press(ENTER "e", "Editing unnamed 6×7");
    quit_screen();
}
END_TEST

START_TEST(the_editor_changes_neither_the_scale_nor_the_step)
{
    open_screen("mazewalk --size 15x17 --seed 1");
    press("zg30" ENTER "s" RIGHT "K", "f whole maze");
    press("?", "Esc close");
    press("?", "step 30 ");

    char *const before = strdup(term_text());
    press("e", "Editing");
    press("e", "step 30 ");
    ck_assert_str_eq(term_text(), before);
    free(before);
    press("el e", "(modified)");
    term_expect("step 0 ");
    term_expect("f whole maze");
    press("q", "Unsaved changes");
    term_type("n");
    ck_assert_int_eq(term_finish(), 0);
}
END_TEST

/* The columns from the start to the goal. */
static int maze_width(void)
{
    return term_expect("G █").x - term_expect("█S").x;
}

static const char *const sized[] = {
    "mazewalk --seed 1 --size 11x22", "mazewalk --seed 1 --size 15x27",
    "mazewalk --seed 1 --size 15x37", "mazewalk --seed 1 --size 7x11"};

START_TEST(the_editor_opens_at_the_scale_that_was_watched)
{
    open_screen(sized[_i]);

    const int watched = maze_width();
    press("e", "Editing");
    ck_assert_int_eq(maze_width(), watched);
    quit_screen();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_folder_is_leafed_through_in_counting_order);
    tcase_add_test(tests, leafing_never_loses_an_edit);
    tcase_add_loop_test(tests, files_that_cannot_be_watched_are_named, 0, COUNT_OF(refusals));
    tcase_add_test(tests, a_file_is_opened_and_saved_while_watching);
    tcase_add_test(tests, a_sample_is_opened_as_a_copy);
    tcase_add_test(tests, the_editor_changes_neither_the_scale_nor_the_step);
    tcase_add_loop_test(tests, the_editor_opens_at_the_scale_that_was_watched, 0, COUNT_OF(sized));
}
