/* Pasted text, and what real keyboards and terminals send besides letters. */
#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "editor/editor_screen.h"
#include "ui/input.h"

static const char harmful[] = "l \023\rqy\rdjjj\033[Ae";

static void assert_untouched(void)
{
    ck_assert_ptr_null(strstr(term_text(), "modified"));
    term_expect("at 1,1");
    ck_assert_str_eq(run("cat a.maze").out, room);
}

START_TEST(pasted_text_is_not_keys_on_any_screen)
{
    open_room();
    term_paste(harmful);
    term_expect("Pasted text is not a maze");
    assert_untouched();
    term_type("?");
    term_paste(harmful);
    ck_assert_ptr_nonnull(strstr(term_text(), "Help: keys"));
    term_type("?C");
    term_paste("r\r");
    ck_assert_ptr_nonnull(strstr(term_text(), "What should be left?"));
    term_type("q");
    assert_untouched();
    term_type("e");
    term_paste(harmful);
    term_expect("Pasted text is ignored");
    term_expect("step 0");
    quit();
}
END_TEST

START_TEST(in_a_field_it_is_one_line_of_text)
{
    open_room();
    term_type("W");
    term_paste("\rcafé q\a.maze\rqqq\r");
    term_expect("café q.maze_");
    term_type(LEFT LEFT LEFT LEFT LEFT LEFT LEFT "\177");
    term_paste("e!");
    term_type(ENTER);
    term_expect("Saved cafe! q.maze");
    quit();
}
END_TEST

START_TEST(a_pasted_maze_becomes_the_clipboard)
{
    open_room();
    term_paste("####\r#SG#\r####\r");
    term_expect("3×4 maze is on the clipboard");
    assert_untouched();
    term_type("jjjllllllp" ENTER); /* too near the corner, so it is brought inside */
    assert_saved("#########\n#S      #\n#       #\n#    ####\n#    # G#\n#########\n");
    quit();
}
END_TEST

START_TEST(one_that_does_not_fit_may_replace_the_drawing)
{
    static const char thin[] = "+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+\n";

    open_room();
    term_paste(thin);
    term_type("p");
    term_expect("Replace the whole drawing");
    term_type(ENTER);
    assert_saved(thin);
    term_type("u");
    assert_saved(strchr(room, '#'));
    quit();
}
END_TEST

START_TEST(a_paste_past_the_limit_is_refused_whole)
{
    char *const text = calloc(INPUT_LONGEST_PASTE + 100, 1);

    memset(text, ' ', INPUT_LONGEST_PASTE + 99);
    open_room();
    term_paste(text);
    term_expect("over 1 MiB");
    assert_untouched();
    free(text);
    quit();
}
END_TEST

static const char *const terminals[] = {"xterm-256color", "tmux-256color", "screen", "linux",
                                        "vt100"};

static void open_room_on(const char *terminal)
{
    char command[100];

    write_file("a.maze", room);
    snprintf(command, sizeof command, "TERM=%s mazewalk edit a.maze", terminal);
    term_start(command, 24, 80);
    term_expect("solvable");
}

START_TEST(the_keypad_types_what_is_on_its_keys)
{
    open_room_on(terminals[_i]);
    term_type("W\033Oq\033Ok\033Om\033Oy\033On\033Op\033OM");
    term_expect("Saved 1+-9.0");
    quit();
}
END_TEST

START_TEST(no_unknown_sequence_acts_as_letters)
{
    open_room_on(terminals[_i]);
    term_type("\033OP\033OR\033O2S\033Oa"      /* F1, F3, Shift-F4, and rxvt's Ctrl-Up */
              "\033[[B\033[2$\033[1;5C\033[E"  /* the Linux console's F2, rxvt's Shift-Insert */
              "\033[M`ww\033[M#ll\033[32;5;5M" /* mouse reports in two old forms */
              "\033]11;rgb:dddd/aaaa/0000\a\033P>|line\033\\\033[?62;4c" /* replies */
              "t");
    term_expect("] show the way");
    ck_assert_ptr_nonnull(strstr(term_text(), "Editing"));
    ck_assert_ptr_null(strstr(term_text(), "[ ] show the way"));
    assert_untouched();
    quit();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, pasted_text_is_not_keys_on_any_screen);
    tcase_add_test(tests, in_a_field_it_is_one_line_of_text);
    tcase_add_test(tests, a_pasted_maze_becomes_the_clipboard);
    tcase_add_test(tests, one_that_does_not_fit_may_replace_the_drawing);
    tcase_add_test(tests, a_paste_past_the_limit_is_refused_whole);
    tcase_add_loop_test(tests, the_keypad_types_what_is_on_its_keys, 0, COUNT_OF(terminals));
    tcase_add_loop_test(tests, no_unknown_sequence_acts_as_letters, 0, COUNT_OF(terminals));
}
