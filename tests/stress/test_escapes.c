/* Escape sequences in users' text are shown as text, by every command and on every screen. */
#include <stdio.h>
#include <stdlib.h>

#include "support/program.h"
#include "support/suite.h"
#include "support/terminal.h"

/* A sequence begun by ESC, one by the C1 control CSI, a bell, and a mark that reverses text. */
#define TRICK "\033[7mx\302\2331mx\a\342\200\256"

/* A terminal that obeyed the sequences would not show their tails. */
#define ESC_TAIL "[7mx"
#define CSI_TAIL "1mx"

#define GRID "#####\n#S G#\n#####\n"

static void make_files(void)
{
    setenv("T", TRICK, 1);
    write_file(TRICK, GRID);
    write_file("plain.txt", GRID);
    write_file("titled.maze",
               "; mazewalk 1\n; title: " TRICK "\n; note: " TRICK "\n; " TRICK ": key\n" GRID);
    write_file("noted.txt", "A title " TRICK "\n\n" GRID);
    write_file("lesson.maze", "; mazewalk 1\n; title: Plain\n; at start: " TRICK "\n" GRID);
    write_file("titled-lesson.maze", "; mazewalk 1\n; title: " TRICK "\n; at start: Go.\n" GRID);
    write_file("bad-lesson.maze", "; mazewalk 1\n; at " TRICK ": Go.\n" GRID);
    write_file("bad-style.maze", "; mazewalk 1\n; style: " TRICK "\n" GRID);
    write_file("bad-cell.maze", "; mazewalk 1\n#S" TRICK "G#\n");
    write_file(TRICK ".answer", "EE\n");
    write_file("bad.answer", "push 1,1\n" TRICK " 1,2\npush " TRICK "\n");
    write_file(TRICK ".shape", "####\n####\n####\n");
}

static const char *const commands[] = {
    "solve \"$T\"",
    "solve \"$T\" --json",
    "solve \"$T\" titled.maze noted.txt lesson.maze",
    "solve titled.maze --json",
    "solve \"missing$T\"",
    "solve bad-style.maze",
    "solve bad-cell.maze",
    "solve plain.txt -o \"missing$T/out\"",
    "trace \"$T\"",
    "trace titled.maze --json",
    "convert titled.maze --to mazewalk",
    "convert noted.txt --to mazewalk",
    "convert lesson.maze --to mazewalk",
    "convert titled.maze --to c",
    "convert titled.maze --to csv",
    "convert \"$T\" --to grid --wall \"#$T\"",
    "generate --shape \"$T.shape\"",
    "generate --shape \"missing$T\"",
    "check \"$T\" \"$T.answer\" bad.answer \"missing$T\"",
    "check \"$T\" \"$T.answer\" bad.answer \"missing$T\" --json",
    "lesson lesson.maze",
    "lesson titled-lesson.maze",
    "lesson bad-lesson.maze",
    "lesson \"missing$T\"",
    "draw titled.maze -o \"$T\"",
    "worksheet -o out.pdf --paper \"$T\"",
    "\"--$T\"",
    "\"-$T\"",
    "plain.txt --solver \"$T\"",
    "plain.txt --order \"$T\"",
    "plain.txt --start \"$T\"",
    "plain.txt --format \"$T\"",
    "generate --size \"$T\"",
    "convert plain.txt --to \"$T\"",
};

static bool has_controls(const char *text)
{
    return strpbrk(text, "\033\a") || strstr(text, "\302\233") || strstr(text, "\342\200\256");
}

START_TEST(commands_print_only_text)
{
    char command[128];

    make_files();
    snprintf(command, sizeof command, "mazewalk %s", commands[_i]);

    const struct result result = run(command);
    ck_assert_msg(result.status <= 2 && (result.out[0] || result.err[0]), "%s failed", command);
    ck_assert_msg(!has_controls(result.out) && !has_controls(result.err), "%s", command);
}
END_TEST

/* After the keys, the screen shows `sign`, and the trick as text on the same line or below. */
static const struct {
    const char *arguments, *keys, *sign;
} screens[] = {
    {"\"$T\"", "", "mazewalk"},
    {"titled.maze", "", "mazewalk"},
    {"\"$T\" plain.txt", "", "1/2"},
    {"lesson lesson.maze", "", "Lesson"},
    {"lesson titled-lesson.maze", "", "Lesson"},
    {"edit \"$T\"", "", "Editing"},
    {"edit titled.maze", "", "Editing"},
    {"edit plain.txt", CTRL_O, " Open "},
    {"edit \"$T\"", "W", "Save as"},
    {"edit \"$T\"", "k q", "Unsaved changes"},
    {"edit \"$T.maze\"", CTRL_S, "Saved"},
    {"edit \"missing$T/a.maze\"", CTRL_S, "missing"},
    {"--shape \"$T.shape\"", "m", "New maze"},
};

START_TEST(screens_show_only_text)
{
    char command[128];

    make_files();
    snprintf(command, sizeof command, "mazewalk %s", screens[_i].arguments);
    term_start(command, 30, 120);
    term_expect_mouse(true);
    term_type(screens[_i].keys);
    term_expect(screens[_i].sign);
    term_expect(CSI_TAIL);

    const char *const text = term_text(), *line = strstr(text, screens[_i].sign);
    ck_assert_ptr_nonnull(line);
    while (line > text && line[-1] != '\n')
        line--;
    assert_contains(line, ESC_TAIL);
    assert_contains(line, CSI_TAIL);
    ck_assert_msg(!has_controls(text), "%s", command);
    term_hang_up();
    term_finish();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, commands_print_only_text, 0, COUNT_OF(commands));
    tcase_add_loop_test(tests, screens_show_only_text, 0, COUNT_OF(screens));
}
