/* A recorded program behaves as any algorithm does, and its panes tell what it did. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "explain/explanation.h"
#include "run/record/recorded.h"
#include "run/replay/program_algorithm.h"
#include "support/program.h"
#include "support/runs.h"
#include "support/suite.h"

enum {
    ROWS = 12,
    WIDTH = 60
};

static const char *const programs[] = {
    "all_paths.py",  "before_call.py",   "frontier_class.py", "heap_loop.py",
    "on_entry.py",   "prints_paths.py",  "queue_loop.py",     "stack_loop.py",
    "thin_walls.py", "wall_follower.py", "yields_paths.py",
};

static struct recording recording;
static struct inference inference;
static struct program_replay replay;
static struct timeline *timeline;
static struct listing listing;
static struct explanation explanation;

static void open_program(const char *name)
{
    static char maze[] = "maze.txt";
    static char *const arguments[] = {maze, NULL};
    struct failure failure;
    struct scene scene;

    recording = record_with((struct record_request){
        SOURCES(name), .arguments = (const char *const *)arguments, .argument_count = 1});
    ck_assert(
        inference_make(&inference, &recording, arguments, &(struct inference_hints){0}, &failure));
    ck_assert(program_replay_open(&replay, &recording, &inference,
                                  program_algorithm(&recording, &inference), &failure));
    ck_assert(scene_open(&scene, replay.maze, &replay.options, &failure));
    ck_assert(explanation_list_code(&listing, &scene, LANGUAGE_PSEUDOCODE, &failure));
    timeline = timeline_create(&scene, &failure);
}

static void open_sample(const char *name)
{
    ck_assert_int_eq(run("cp \"$MAZEWALK_SOURCE\"/tests/run/programs/*.* .").status, 0);
    open_program(name);
}

static void close_program(void)
{
    timeline_destroy(timeline);
    listing_free(&listing);
    program_replay_close(&replay);
    inference_free(&inference);
    recording_free(&recording);
}

static void add_list(char *text, size_t size, const struct list_lines *list)
{
    for (int i = 0; i < list->count; i++)
        text_append(text, size, "%s%s\n", marker_symbol(list->lines[i].marker),
                    list->lines[i].text);
}

/* All that the panes say, a line for each thing. Valid until the next call. */
static const char *panes_at(uint64_t step, int substep, int64_t selected)
{
    static char text[8192];
    const struct viewpoint viewpoint = {substep, {ROWS, WIDTH, selected}, ROWS};

    seek(timeline, step);
    explanation_make(&explanation, &timeline->scene, &listing, &viewpoint);
    snprintf(text, sizeof text, "%s\n", explanation.substep.sentence);
    add_list(text, sizeof text, &explanation.list);
    add_list(text, sizeof text, &explanation.frontier);
    for (int i = 0; i < explanation.code.count; i++)
        text_append(text, sizeof text, "%s%d\n", marker_symbol(explanation.code.marks[i].marker),
                    listing.lines[explanation.code.marks[i].line].number);
    for (int i = 0; i < explanation.variable_count; i++)
        text_append(text, sizeof text, "%s\n", explanation.variables[i].text);
    text_append(text, sizeof text, "printed: %.*s", (int)explanation.output_size,
                explanation.output);
    return text;
}

START_TEST(a_step_is_the_same_going_back)
{
    if (!has_tool("python3"))
        return;
    open_sample(programs[_i]);

    uint64_t *const digests = calloc(replay.last_step + 1, sizeof *digests);
    char **const texts = calloc(replay.last_step + 1, sizeof *texts);
    for (uint32_t step = 0; step <= replay.last_step; step++) {
        texts[step] = strdup(panes_at(step, 0, NO_SELECTION));
        digests[step] = scene_digest(&timeline->scene);
    }
    ck_assert_int_eq(timeline->scene.now.outcome, OUTCOME_ENDED);
    ck_assert_uint_eq(timeline->scene.now.steps, inference.step_count + 1);
    ck_assert_uint_eq(timeline->scene.now.peak, inference.peak);
    for (uint32_t step = replay.last_step + 1; step-- > 0;) {
        ck_assert_str_eq(panes_at(step, 0, NO_SELECTION), texts[step]);
        ck_assert_uint_eq(scene_digest(&timeline->scene), digests[step]);
        free(texts[step]);
    }
    free(texts);
    free(digests);
    close_program();
}
END_TEST

START_TEST(stepping_by_line_passes_every_event_in_order)
{
    uint32_t last = 0;

    if (!has_tool("python3"))
        return;
    open_sample(programs[_i]);
    for (uint64_t step = 0; step <= replay.last_step; step++) {
        for (int line = 0; line < program_replay_count_substeps(&replay, step); line++) {
            const uint32_t event =
                program_replay_event(&replay, (struct replay_position){step, line});

            ck_assert(event == last || event == last + 1);
            panes_at(step, line, NO_SELECTION);
            ck_assert_str_ne(explanation.substep.sentence, "");
            ck_assert_int_ne(explanation.code.focus, NO_LINE);
            last = event;
        }
    }
    ck_assert_uint_eq(last, recording.ending.event);
    close_program();
}
END_TEST

START_TEST(the_end_shows_the_path_and_no_other)
{
    size_t on_path = 0;

    if (!has_tool("python3"))
        return;
    open_sample(programs[_i]);
    seek(timeline, replay.last_step);
    for (cell_id cell = 0; cell < maze_bytes(replay.maze); cell++)
        on_path += scene_role(&timeline->scene, cell) == ROLE_PATH;
    ck_assert_uint_eq(on_path, inference.path_length);
    for (size_t i = 0; i < inference.path_length; i++) {
        const cell_id cell = maze_cell(replay.maze, inference.path[i].row, inference.path[i].col);

        ck_assert_int_eq(ways_count(scene_joins(&timeline->scene, cell)),
                         (i > 0) + (i + 1 < inference.path_length));
    }
    close_program();
}
END_TEST

START_TEST(a_recursion_shows_its_calls_and_what_each_has_tried)
{
    if (!has_tool("python3"))
        return;
    open_sample("on_entry.py");
    assert_contains(panes_at(2, 0, NO_SELECTION),
                    "Line 24 calls solve(0, -1), on -1,0, north from 0,0. That is off the grid.\n"
                    "+solve(0, -1)\n solve(0, 0)  N:waits\n <module>  line 29\n▸11\n·24\n·29\n"
                    "x = 0\ny = -1\n");
    ck_assert(shows_rejection(&timeline->scene));
    assert_contains(panes_at(3, 0, NO_SELECTION),
                    "solve(0, -1) returns False to line 24 of solve(0, 0).\n"
                    "-solve(0, -1) returned False\n solve(0, 0)  N:edge\n");
    assert_contains(panes_at(4, 0, 1), "→solve(0, 0)  N:edge S:waits\n <module>  line 29\n→24\n");
    assert_contains(panes_at(4, 0, 1), "x = 0\ny = 0\ndx = 0\ndy = 1\n");
    ck_assert_uint_eq(explanation.selected_cell, replay.maze->start);
    assert_contains(panes_at(replay.last_step - 1, 0, NO_SELECTION),
                    "✓solve(0, 0) returned True\n");
    ck_assert_uint_eq(explanation.output_size, 0);
    assert_contains(panes_at(replay.last_step, 0, NO_SELECTION), "printed: solved\n");
    close_program();
}
END_TEST

START_TEST(a_loop_shows_its_frontier_and_the_line_that_changed_it)
{
    if (!has_tool("python3"))
        return;
    open_sample("queue_loop.py");
    assert_contains(panes_at(4, 0, NO_SELECTION), "2,1, south from 1,1, is added to todo.\n");
    assert_contains(panes_at(4, 0, NO_SELECTION),
                    " 1,2    east from 1,1\n+2,1    south from 1,1\n+35\n");
    assert_contains(panes_at(5, 0, NO_SELECTION),
                    "-1,2    east from 1,1\n 2,1    south from 1,1\n-27\n");
    ck_assert_str_eq(explanation.frontier.title, "Queue");
    ck_assert_int_eq(explanation.frontier.lines[0].marker, MARKER_POPPED);
    panes_at(0, 0, NO_SELECTION);
    ck_assert_int_eq(explanation.frontier.lines[0].marker, MARKER_NOTE);
    close_program();
}
END_TEST

START_TEST(with_no_search_the_calls_are_the_steps)
{
    if (!has_tool("python3"))
        return;
    write_file("f.py", "def f(n):\n\treturn n and n * f(n - 1)\nprint(f(2))\n1 / 0\n");
    open_program("f.py");
    ck_assert_str_eq(listing.lines[1].text, "    return n and n * f(n - 1)");
    assert_contains(panes_at(5, 0, NO_SELECTION),
                    "-f(0) returned 0\n f(1)  line 2\n f(2)  line 2\n");

    const struct replay_position crash = program_replay_locate(&replay, &inference.findings[0]);
    assert_contains(panes_at(crash.step, crash.substep, NO_SELECTION), inference.findings[0].why);
    ck_assert(listing.lines[3].is_faulty);
    assert_contains(panes_at(replay.last_step, 0, NO_SELECTION), "printed: 0\nTraceback");
    ck_assert_int_eq(timeline->scene.now.outcome, OUTCOME_CRASHED);
    close_program();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_step_is_the_same_going_back, 0, COUNT_OF(programs));
    tcase_add_loop_test(tests, stepping_by_line_passes_every_event_in_order, 0, COUNT_OF(programs));
    tcase_add_loop_test(tests, the_end_shows_the_path_and_no_other, 0, COUNT_OF(programs));
    tcase_add_test(tests, a_recursion_shows_its_calls_and_what_each_has_tried);
    tcase_add_test(tests, a_loop_shows_its_frontier_and_the_line_that_changed_it);
    tcase_add_test(tests, with_no_search_the_calls_are_the_steps);
}
