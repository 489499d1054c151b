/* The header lines of a lesson. */
#include <stdio.h>

#include "engine/algorithm.h"
#include "lessons/lesson.h"
#include "support/mazes.h"
#include "support/suite.h"

static struct maze maze;
static struct lesson lesson;
static struct failure failure;

/* The headers begin on line 2. */
static bool parse(const char *headers)
{
    char text[2048];

    snprintf(text, sizeof text, "; mazewalk 1\n%s\n%s", headers, known_maze_text);
    maze = maze_from_text(text);
    return lesson_parse(&lesson, &maze, &failure);
}

static const struct {
    const char *headers;
    uint64_t step; /* of the last caption */
} moments[] = {
    {"; at start: a", 0},
    {"; at 3: a", 3},
    {"; At Step 3:a", 3},
    {"; at push 2,3: a", 5},
    {"; at call (2, 3) : a", 5},
    {"; at pop 1,3: a: b", 7},
    {"; at the first backtrack: a", 7},
    {"; at goal reached: a", 12},
    {"; at first return: a", 13},
    {"; at return: a\n; at next return: b\n; then: c", 14},
    {"; at end: a\n; expect: outcome solved, path ESEEESSEE, moves 9, calls 11", 22},
    {"; at 3: a\n; expect: here 2, 1, list 1,0 1,1 2,1, Depth 3", 3},
    {"; solver: bfs\n; at goal: a", 28},
    {"; solver: stack\n; at backtrack: a", 22},
    {"; solver: recursive vs bfs\n; at end: a\n; expect bfs: peak 3\n; expect 1: pops 1", 28},
    {"; solver: bfs, recursive\n; at end of recursive: a", 22},
    {"; at end: a\n; solver: bfs\n; at 2: b", 2},
    {"; a note\n; author: me\n; attic: no\n; at 1: a", 1},
};

START_TEST(a_moment_becomes_a_step)
{
    ck_assert_msg(parse(moments[_i].headers), "%s", failure.cause);
    ck_assert_uint_eq(lesson.captions[lesson.count - 1].step, moments[_i].step);
}
END_TEST

START_TEST(a_setup_applies_to_the_captions_below_it)
{
    ck_assert(parse("; title: T\n; at 1: a\n; panes: tree\n; overlay: order\n; at 2: b\n"
                    "; solver: recursive --bug no-mark --order=heading vs mouse --seed 7\n"
                    "; at start: c"));

    const struct caption *const captions = lesson.captions;
    ck_assert_str_eq(lesson.title, "T");
    ck_assert_uint_eq(captions[0].setup.panes, LESSON_PANE_CALLS | LESSON_PANE_CODE);
    ck_assert_uint_eq(captions[1].setup.panes, LESSON_PANE_TREE);
    ck_assert_int_eq(captions[1].part, 0);
    ck_assert_int_eq(captions[2].part, 1);
    ck_assert_str_eq(captions[2].text, "c");
    ck_assert_int_eq(captions[2].setup.overlay, LESSON_OVERLAY_ORDER);
    ck_assert_int_eq(captions[2].setup.run_count, 2);
    ck_assert_int_eq(captions[2].setup.runs[0].bug, BUG_NO_MARK);
    ck_assert_str_eq(captions[2].setup.runs[0].order, "heading");
    ck_assert_str_eq(captions[2].setup.runs[1].algorithm->name, "mouse");
    ck_assert_uint_eq(captions[2].setup.runs[1].seed, 7);
}
END_TEST

#define FORTY "0123456789012345678901234567890123456789 "

static const struct {
    const char *headers;
    long line;
    const char *cause;
} faults[] = {
    {"; title: T", 0, "no captions"},
    {"; at lunch: a", 2, "'lunch' is not a moment"},
    {"; at push 4,1: a", 2, "never happens when recursive runs"},
    {"; at push 9,1: a", 2, "outside the maze"},
    {"; at goal: a\n; at push 1,1: b", 3, "never happens after the caption above, at step 12"},
    {"; at 5: a\n; at 4: b", 3, "put them in order"},
    {"; at 23: a", 2, "the run ends at step 22"},
    {"; at 1:", 2, "no text"},
    {"; at 1: " FORTY FORTY FORTY FORTY, 2, "3 lines of 78"},
    {"; at end of bfs: a", 2, "not one of the solvers"},
    {"; solver: dijkstra", 2, "there is no solver 'dijkstra'"},
    {"; solver: bfs --all", 2, "works with the recursive solver"},
    {"; solver: bfs --order", 2, "needs a value"},
    {"; solver: bfs bfs bfs bfs bfs bfs", 2, "at most 5"},
    {"; at 1: a\n; solver: bfs", 3, "no caption follows"},
    {"; panes: calls maze", 2, "not 'maze'"},
    {"; overlay: heat", 2, "none, order and distance"},
    {"; expect: moves 9", 2, "under the caption"},
    {"; at end: a\n; expect: calls 11, moves 90", 3, "expects moves 90, but at step 22"},
    {"; at end: a\n; expect: moves", 3, "has moves 9"},
    {"; at end: a\n; expect: colour red", 3, "'colour' is not a figure"},
};

START_TEST(a_fault_is_named_with_its_line)
{
    ck_assert(!parse(faults[_i].headers));
    assert_contains(failure.cause, faults[_i].cause);
    ck_assert_int_eq(failure.line, faults[_i].line);
}
END_TEST

START_TEST(an_endless_run_meets_the_limit)
{
    maze = maze_from_text("; mazewalk 1\n; solver: mouse\n; at end: a\nS  #G\n");
    ck_assert(!lesson_parse(&lesson, &maze, &failure));
    assert_contains(failure.cause, "limit of 10000000 steps");
}
END_TEST

static void clean_up(void)
{
    lesson_free(&lesson);
    maze_free(&maze);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, clean_up);
    tcase_add_loop_test(tests, a_moment_becomes_a_step, 0, COUNT_OF(moments));
    tcase_add_test(tests, a_setup_applies_to_the_captions_below_it);
    tcase_add_loop_test(tests, a_fault_is_named_with_its_line, 0, COUNT_OF(faults));
    tcase_add_test(tests, an_endless_run_meets_the_limit);
}
