/* What `mazewalk run` prints away from a terminal. */
#include "run/infer/inferred_runs.h"
#include "support/suite.h"

START_TEST(the_json_is_one_object_and_nothing_else)
{
    if (!prepare_solver("on_entry.py", NULL, NULL))
        return;

    const struct result result = run_solver("on_entry.py", "--json");

    assert_contains(result.out,
                    "{\"language\":\"python\",\"kind\":\"recursive\",\"function\":"
                    "\"solve\",\"row\":\"y\",\"col\":\"x\",\"grid\":\"maze\",\"rows\":5,"
                    "\"cols\":7,\"wall\":\"1\",\"lines\":");
    ck_assert_str_eq(json_values(result.out, "calls peak steps visited"), "75 14 150 23 ");
    ck_assert_int_eq(result.out[0], '{');
    ck_assert_str_eq(strchr(result.out, '\n'), "\n");
    ck_assert_str_eq(result.err, "");
}
END_TEST

START_TEST(the_report_has_the_output_the_search_and_the_line_at_fault)
{
    if (!prepare_solver("on_entry.py", "if solve(x + dx, y + dy):\n            return True",
                        "solve(x + dx, y + dy)"))
        return;

    const struct result result = run_solver("on_entry.py", "");

    ck_assert_int_eq(result.status, 1);
    assert_contains(result.out, "The program printed:\n    no path\n\n"
                                "search:  solve is recursive\n"
                                "cell:    row y, column x\n"
                                "maze:    maze, 5x7; wall '1'; start 0,0; goal 4,6\n");
    assert_contains(result.out, "\non_entry.py:24: ignored-result: The call of solve on 4,6 ");
    assert_contains(result.out, "\n    solve(x + dx, y + dy)\n");
}
END_TEST

START_TEST(what_the_program_says_stays_text)
{
    if (!prepare_solver("on_entry.py", "print(",
                        "print('\\33[1mbold\\a')\nraise Exception('\\33]0;') #"))
        return;

    const struct result result = run_solver("on_entry.py", "");

    assert_contains(result.out, "    bold?\n");
    assert_contains(result.out, "crash: The program crashed on this line (Exception: ?]0;)");
    ck_assert_ptr_null(strpbrk(result.out, "\33\a"));
}
END_TEST

START_TEST(a_compile_error_is_shown_as_it_was_given)
{
    if (!prepare_solver("padded.c", "rows++;", "rows++"))
        return;

    const struct result result = run_solver("padded.c", "--json");

    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
    assert_contains(result.err, "padded.c:24:");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_json_is_one_object_and_nothing_else);
    tcase_add_test(tests, the_report_has_the_output_the_search_and_the_line_at_fault);
    tcase_add_test(tests, what_the_program_says_stays_text);
    tcase_add_test(tests, a_compile_error_is_shown_as_it_was_given);
}
