/* A bug is put into a correct solver, and must be named, with its line and before its effects. */
#include <stdio.h>

#include "base/text.h"
#include "run/infer/inferred_runs.h"
#include "support/suite.h"

static const struct {
    const char *name, *old, *new;
    const char *findings; /* each kind; the first has its line */
    const char *why;      /* a part of the first's sentence */
} bugs[] = {
    {"on_entry.py", "maze[y][x] = 2", "pass", "no-mark:24 crash", "came back to 0,0"},
    {"before_call.py", "seen.add(cell)", "pass", "no-mark:17 crash", "still on the stack"},
    {"all_paths.py", "used[i][j] = True", "pass", "no-mark:13 crash", ""},
    {"stack_loop.py", "seen.add((y, x))", "pass", "no-mark:16 endless", "already visited"},
    {"queue_loop.py", "if (a, b) not in parents:\n                parents[a, b] = r, c",
     "if True:\n                parents.setdefault((a, b), (r, c))", "no-mark:35", ""},
    {"cell_objects.py", "top.seen = True", "pass", "no-mark:24 endless", ""},
    {"padded.c", "map[y][x] = '+';", "", "no-mark:11 crash", ""},
    {"linked_stack.c", "maze[row][col] = '*';", "", "no-mark:41 endless", ""},
    {"Recursive.java", "grid[row][column] = 3;", "", "no-mark:24 crash", ""},

    {"on_entry.py", "if solve(x + dx, y + dy):\n            return True", "solve(x + dx, y + dy)",
     "ignored-result:24", "on 4,6 returned True, but its caller went on and returned False"},
    {"before_call.py", "return [cell] + rest", "[cell] + rest", "ignored-result:17",
     "returned [(5, 7)], but its caller went on and returned None"},
    {"before_call.py", "return [cell] + rest", "return rest.append(cell)", "ignored-result:19",
     "then returned None on this line"},
    {"prints_paths.py", "explore(1, 1, \"\")", "print(explore(1, 1, \"\"))", "ignored-result:12",
     ""},
    {"padded.c", "if (walk(map, y, x + 1))\n        return 1;", "walk(map, y, x + 1);",
     "ignored-result:13", "returned 1"},
    {"Recursive.java", "done = done || traverse(row + 1, column);", "traverse(row + 1, column);",
     "ignored-result:23", "on 4,4 returned true"},

    {"on_entry.py", "y < 0 or x < 0", "False", "off-grid:24",
     "went on from -1,0, which is outside"},
    {"on_entry.py", "y >= len(maze) or", "y > len(maze) or", "off-grid:16", "looked at 5,0"},
    {"all_paths.py", "0 <= a < 5", "0 <= a <= 5", "off-grid:12", "a neighbour of 4,"},
    {"Recursive.java", "row < 0 || ", "", "off-grid:12", "looked at -1,0"},

    {"on_entry.py", "maze[y][x] == 1", "maze[y][x] == \"1\"", "through-wall:24", "a wall (1)"},
    {"queue_loop.py", "grid[a][b] == \"#\"", "grid[a][b] == \"X\"", "through-wall:35 off-grid",
     "went on from 0,1, which is a wall (#)"},
    {"cell_objects.py", "not near.solid and", "(b == 1 or not near.solid) and",
     "through-wall:24 off-grid", ""},
    {"before_call.py", "lines[near[0]][near[1]] != \"#\"", "0 < near[0] < 6 and 0 < near[1] < 8",
     "through-wall:17", "went on from 4,2"},
    {"all_paths.py", "and grid[a][b] ", "", "through-wall:13", "went on from 4,0"},
    {"path_stack.c", "cells[i][j] == 0", "cells[i][j] != 2", "through-wall:34", ""},
    {"library_queue.cpp", "lines[a][b] != '#'", "a > 0 && a < 6 && b > 0 && b < 8",
     "through-wall:26", ""},

    {"on_entry.py", "maze[y][x] = 2", "maze[y][x] = two", "crash:22", "NameError"},
    {"queue_loop.py", "todo.popleft()", "todo.popleft(0)", "crash:27", "TypeError"},
    {"linked_stack.c", "top = node;", "top = node->next->next;", "crash:22", "SIGSEGV"},
    {"wall_follower.py", "!= \"G\"", "!= \"E\"",
     "endless:", "still running at the limit of 4000 lines"},
};

/* The kinds in order, and the first one's line. */
static const char *list_findings(const char *json)
{
    static char text[128];

    text[0] = '\0';
    for (const char *at = strstr(json, "\"findings\"");
         (at = strstr(at + 1, "{\"kind\"")) != NULL;) {
        const bool is_first = text[0] == '\0';

        text_append(text, sizeof text, "%s", json_values(at, "kind"));
        if (is_first) {
            text[strlen(text) - 1] = ':';
            text_append(text, sizeof text, "%s", json_values(at, "line"));
        }
    }
    return text;
}

START_TEST(a_bug_is_named)
{
    const bool is_endless = strstr(bugs[_i].findings, "endless") != NULL;
    char expected[64];

    if (!prepare_solver(bugs[_i].name, bugs[_i].old, bugs[_i].new))
        return;

    const struct result result = run_solver(
        bugs[_i].name, is_endless ? "--json --limit 4000 -- maze.txt" : "--json -- maze.txt");

    ck_assert_msg(result.status == 1, "%s: %s%s", bugs[_i].name, result.out, result.err);
    snprintf(expected, sizeof expected, "%s ", bugs[_i].findings);
    if (strcmp(bugs[_i].findings, "endless:") == 0)
        ck_assert_str_eq(json_values(strstr(result.out, "\"findings\""), "kind"), "endless ");
    else
        ck_assert_str_eq(list_findings(result.out), expected);
    assert_contains(json_values(result.out, "why"), bugs[_i].why);
}
END_TEST

START_TEST(a_crash_in_the_first_call_keeps_the_maze)
{
    if (!prepare_solver("on_entry.py", "maze[y][x] = 2", "maze[y][x] = two"))
        return;
    ck_assert_str_eq(json_values(run_solver("on_entry.py", "--json").out,
                                 "kind function row col grid wall calls step"),
                     "recursive solve y x maze 1 1 1 ");
}
END_TEST

START_TEST(a_crash_is_not_taken_for_reaching_the_goal)
{
    if (!has_tool("python3"))
        return;
    write_file("row.txt", _i == 0 ? "S  G\n" : "SG\n");

    const struct result result = run("mazewalk code python | sed 's/0 <= //g' >hw.py && "
                                     "mazewalk run hw.py --json -- row.txt");

    ck_assert_str_eq(json_values(result.out, "goal moves"), _i == 0 ? "0,3 null " : "0,1 null ");
}
END_TEST

START_TEST(a_program_that_only_outlasts_the_limit_gets_no_finding)
{
    if (!prepare_solver("on_entry.py", NULL, NULL))
        return;

    const struct result result = run_solver("on_entry.py", "--json --limit 200");

    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(json_values(result.out, "kind goal"), "recursive 4,6 ");
    assert_contains(json_values(result.out, "unsure"), "raise --limit");
}
END_TEST

static const struct {
    const char *name, *old, *new;
    const char *goal_and_moves, *remark;
} shortfalls[] = {
    {"padded.c", "return walk(map, y, x - 1);", "return 1;", "5,7 null ",
     "The call on 5,3 returned 1 at line 15, though that is not the goal."},
    {"before_call.py", "return [cell]", "return False", "5,7 null ",
     "The search came to the goal, but the call on 5,7 returned False at line 13."},
    {"queue_loop.py", "(r + 1, c), ", "", "5,7 null ",
     "The goal at 5,7 can be reached, but the search ended without it. It never went to 2,3, south "
     "of 1,3."},
    {"on_entry.py", "x >= len(maze[0])", "x >= len(maze[0]) - 1", "4,6 null ",
     "the call on 4,6 returned False at line 15"},
    {"all_paths.py", "(i, j) == (4, 3):\n        return 1", "i == 3:\n        return 0",
     "null null ", "The search failed with open cells left. It never went to"},
    {"all_paths.py", "[[False] * 4 for _ in grid]", "[[False] * 4] * 5", "4,3 null ",
     "All rows of used are one and the same"},
    {"padded.c", "== '+'", "== 'S'", "5,7 null ",
     "The first call, on 1,1, returned 0 at line 9, without trying a neighbour."},
};

START_TEST(a_search_that_falls_short_gets_a_remark_and_no_finding)
{
    if (!prepare_solver(shortfalls[_i].name, shortfalls[_i].old, shortfalls[_i].new))
        return;

    const struct result result = run_solver(shortfalls[_i].name, "--json -- maze.txt");

    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(json_values(result.out, "goal moves"), shortfalls[_i].goal_and_moves);
    assert_contains(json_values(result.out, "remark"), shortfalls[_i].remark);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_bug_is_named, 0, COUNT_OF(bugs));
    tcase_add_loop_test(tests, a_search_that_falls_short_gets_a_remark_and_no_finding, 0,
                        COUNT_OF(shortfalls));
    tcase_add_loop_test(tests, a_crash_is_not_taken_for_reaching_the_goal, 0, 2);
    tcase_add_test(tests, a_program_that_only_outlasts_the_limit_gets_no_finding);
    tcase_add_test(tests, a_crash_in_the_first_call_keeps_the_maze);
}
