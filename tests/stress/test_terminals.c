/* The screen works on the usual kinds of terminal, and says so where it cannot. */
#include <stdio.h>
#include <stdlib.h>

#include "support/mazes.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/terminal.h"

static const char *const terminals[] = {"xterm-256color", "tmux-256color", "screen", "linux",
                                        "vt100"};

/* The last is a locale that is not installed. */
static const char *const locales[] = {"C.UTF-8", "C", "xx_XX.UTF-8"};

static bool is_ascii(const char *text)
{
    while (*text > 0 && *text <= '~')
        text++;
    return *text == '\0';
}

START_TEST(starts_steps_and_quits)
{
    const size_t locale = _i % COUNT_OF(locales);
    char command[128];

    write_file("a.txt", known_maze_text);
    snprintf(command, sizeof command, "TERM=%s LC_ALL=%s mazewalk a.txt",
             terminals[_i / COUNT_OF(locales)], locales[locale]);
    term_start(command, 24, 80);
    term_expect("step 0 ");
    term_type(RIGHT RIGHT RIGHT LEFT);
    term_expect("step 2 ");
    ck_assert_msg(is_ascii(term_text()) == (locale > 0), "%s:\n%s", command, term_text());
    term_type(END);
    term_expect("solved");
    term_type("e");
    term_expect("solvable");
    term_type("q");
    ck_assert_int_eq(term_finish(), 0);
    ck_assert_msg(term_is_restored(), "not restored: %s", command);
}
END_TEST

static const char *const unfit[] = {"TERM=dumb", "TERM=no-such-terminal", "TERM=", "unset TERM;"};
static const char *const screens[] = {"a.txt", "edit a.txt", "lesson"};

START_TEST(an_unfit_terminal_gets_a_message)
{
    char command[128];

    write_file("a.txt", known_maze_text);
    setenv("LSAN_OPTIONS", "detect_leaks=0", 1); /* a newterm that fails keeps a block */
    snprintf(command, sizeof command, "%s mazewalk %s", unfit[_i / COUNT_OF(screens)],
             screens[_i % COUNT_OF(screens)]);
    term_start(command, 24, 200);
    ck_assert_int_eq(term_finish(), 2);
    ck_assert_int_eq(term_expect("mazewalk: TERM").y, 0);
    term_expect("mazewalk solve");
    ck_assert_msg(term_is_restored(), "not restored: %s", command);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, starts_steps_and_quits, 0, COUNT_OF(terminals) * COUNT_OF(locales));
    tcase_add_loop_test(tests, an_unfit_terminal_gets_a_message, 0,
                        COUNT_OF(unfit) * COUNT_OF(screens));
}
