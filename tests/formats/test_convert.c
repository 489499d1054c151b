/* The convert command, and input that only a real process meets. */
#include <stdio.h>

#include "support/program.h"
#include "support/suite.h"

static const struct {
    const char *format, *text;
} written[] = {
    {"mazewalk", "; mazewalk 1\n; style: block\n; size: 2x3\n##S\nG #\n"},
    {"grid", "##S\nG #\n"},
    {"matrix", "[[1, 1, 2],\n [3, 0, 1]]\n"},
    {"c", "int maze[2][3] = {\n    {1, 1, 2},\n    {3, 0, 1},\n};\n"},
    {"csv", "1,1,2\n3,0,1\n"},
};

START_TEST(each_format_is_spelled_as_programs_expect)
{
    char command[80];

    write_file("in", "##A\nB #\n");
    snprintf(command, sizeof command, "mazewalk convert in --to %s", written[_i].format);

    const struct result result = run(command);
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.out, written[_i].text);
    ck_assert_str_eq(result.err, "");
}
END_TEST

START_TEST(what_was_assumed_and_lost_is_said)
{
    write_file("in", "+--+--+\n|     |\n+--+--+\n");

    const struct result result = run("mazewalk convert - --to grid -o out <in && cat out");
    ck_assert_str_eq(result.out, "#####\n#S G#\n#####\n");
    assert_contains(result.err, "from the first open cell to the last");
    assert_contains(result.err, "thin walls become blocks");
}
END_TEST

static const struct {
    const char *command, *cause;
} failures[] = {
    {"mazewalk convert in", "usage"},
    {"mazewalk convert in --to doc -o out", "--to takes mazewalk, grid"},
    {"mazewalk convert . --to grid -o out", "directory"},
    {"mazewalk convert /dev/zero --to grid -o out", "a zero byte"},
    {"yes | mazewalk convert - --to grid -o out", "over the limit of 100000 lines"},
    {"yes '' | mazewalk convert - --to grid -o out", "over the limit of 100000 lines"},
    {"(cat in; yes a note) | mazewalk convert - --to grid -o out", "over the limit"},
    {"(seq -f 'note %g' 5000; cat in) | mazewalk convert - --to grid -o out", "first 16 KiB"},
    {"(printf [[; yes 0,1, | tr -d '\\n') | mazewalk convert - --to grid -o out",
     "limit of 320 MiB"},
    {"(echo '; mazewalk 1'; yes '#\n.') | mazewalk convert - --to grid -o out",
     "limit of 2^24 lines"},
    {"mazewalk convert in --to grid >/dev/full", "mazewalk: "},
};

START_TEST(a_failure_is_status_2_and_writes_nothing)
{
    write_file("in", "#SG#\n");

    const struct result result = run(failures[_i].command);
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, failures[_i].cause);
    ck_assert_int_ne(run("test -e out").status, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_format_is_spelled_as_programs_expect, 0, COUNT_OF(written));
    tcase_add_test(tests, what_was_assumed_and_lost_is_said);
    tcase_add_loop_test(tests, a_failure_is_status_2_and_writes_nothing, 0, COUNT_OF(failures));
}
