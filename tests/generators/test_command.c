/* `mazewalk generate`, as a script sees it. */
#include <stdio.h>

#include "support/program.h"
#include "support/suite.h"

START_TEST(prints_the_maze_and_its_recipe)
{
    ck_assert_str_eq(run("mazewalk generate --seed 12 --size 7x12").out,
                     "; mazewalk 1\n"
                     "; style: block\n"
                     "; size: 7x12\n"
                     "; title: backtracker, seed 12\n"
                     "; algorithm: backtracker\n"
                     "; loops: 0\n"
                     "; seed: 12\n"
                     "############\n"
                     "#S# #      #\n"
                     "# # # # ## #\n"
                     "# #   # ## #\n"
                     "# ##### ## #\n"
                     "#       ##G#\n"
                     "############\n");
}
END_TEST

/* Teachers hand out seeds, so these must never change. */
static const struct {
    const char *algorithm, *checksum;
} pinned[] = {
    {"backtracker", "2324548864 1260\n"}, {"kruskal", "371004815 1260\n"},
    {"prim", "115599363 1260\n"},         {"wilson", "989073244 1260\n"},
    {"division", "3484748117 1260\n"},
};

START_TEST(a_seed_gives_the_same_maze_everywhere)
{
    char command[160];

    snprintf(command, sizeof command,
             "mazewalk generate --algorithm %s --seed 12 --size 30x41 --loops 20 --to grid | cksum",
             pinned[_i].algorithm);
    ck_assert_str_eq(run(command).out, pinned[_i].checksum);
}
END_TEST

START_TEST(a_fresh_seed_is_shown_and_repeats_the_maze)
{
    ck_assert_int_eq(run("mazewalk generate -o a && "
                         "mazewalk generate --seed $(sed -n 's/^; seed: //p' a) | cmp - a")
                         .status,
                     0);
    ck_assert_int_eq(
        run("mazewalk generate --to csv -o b 2>note && "
            "mazewalk generate --to csv --seed $(sed -n 's/.*seed //p' note) | cmp - b")
            .status,
        0);
}
END_TEST

START_TEST(without_a_size_the_style_and_shape_choose_one)
{
    assert_contains(run("mazewalk generate --style thin").out, "; size: 7x15\n");
    assert_contains(run("mazewalk generate --shape Dinosaur").out, "; size: 41x79\n");
    assert_contains(
        run("printf '####\\r\\n####\\r\\n' | mazewalk generate --style thin --shape -").out,
        "; size: 39x39\n");
}
END_TEST

START_TEST(a_shape_reads_back_whole)
{
    ck_assert_int_eq(
        run("for style in block thin; do "
            "mazewalk generate --shape fish --size 40x40 --style $style -o a && "
            "mazewalk convert a --to mazewalk | cmp - a && mazewalk solve a || exit 1; done")
            .status,
        0);
}
END_TEST

static const struct {
    const char *options, *cause;
} refusals[] = {
    {"--size 3x3", "the smallest is 3x4"},
    {"--size 2x50", "the smallest is 3x4"},
    {"--size 0x0 --shape cat", "at least one row"},
    {"--size 1x1 --style thin", "the smallest is 1x2"},
    {"--size 21", "ROWSxCOLS"},
    {"--size -5x5", "ROWSxCOLS"},
    {"--size 99999x99999", "2^28"},
    {"--style fat", "block or thin"},
    {"--algorithm eller", "backtracker, kruskal"},
    {"--loops 101", "0 to 100"},
    {"--loops 0.5", "0 to 100"},
    {"--shape unicorn", "dinosaur, dragon"},
    {"--shape blank", "blank: the shape is blank"},
    {"--shape star --size 3x4", "a larger size"},
    {"--to doc", "--to takes"},
};

START_TEST(bad_options_are_refused_with_their_cause)
{
    char command[160];

    write_file("blank", " \n\n");
    write_file("kept", "as it was");
    snprintf(command, sizeof command, "mazewalk generate -o kept %s", refusals[_i].options);
    const struct result result = run(command);
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, refusals[_i].cause);
    ck_assert_str_eq(run("cat kept").out, "as it was");
}
END_TEST

START_TEST(a_cramped_shape_gets_a_note_of_a_better_size)
{
    assert_contains(run("mazewalk generate --shape dinosaur --size 15x17").err, "--size 41x79");
    assert_contains(run("mazewalk generate --shape dinosaur --size 7x80 --style thin").err,
                    "--size 20x39");
    ck_assert_str_eq(run("mazewalk generate --shape dinosaur --size 31x61").err, "");
    ck_assert_str_eq(run("mazewalk generate --shape dinosaur").err, "");
}
END_TEST

START_TEST(a_file_is_what_its_ending_says)
{
    assert_contains(run("mazewalk generate -o a.pdf").err, "mazewalk draw");
    ck_assert_int_ne(run("test -e a.pdf").status, 0);
    ck_assert_str_eq(run("mazewalk generate --size 3x4 -o a.csv; cat a.csv").out,
                     "1,1,1,1\n1,2,3,1\n1,1,1,1\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, prints_the_maze_and_its_recipe);
    tcase_add_loop_test(tests, a_seed_gives_the_same_maze_everywhere, 0, COUNT_OF(pinned));
    tcase_add_test(tests, a_fresh_seed_is_shown_and_repeats_the_maze);
    tcase_add_test(tests, without_a_size_the_style_and_shape_choose_one);
    tcase_add_test(tests, a_shape_reads_back_whole);
    tcase_add_loop_test(tests, bad_options_are_refused_with_their_cause, 0, COUNT_OF(refusals));
    tcase_add_test(tests, a_cramped_shape_gets_a_note_of_a_better_size);
    tcase_add_test(tests, a_file_is_what_its_ending_says);
}
