/* The words, code and tree that are worked out from a scene. */
#include "base/text.h"
#include "explain/explanation.h"
#include "explain/tree.h"
#include "solvers/solvers.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "support/suite.h"

enum {
    TEXT_SIZE = 2048
};

static struct maze maze;
static struct timeline *timeline;

static const struct scene *scene_at(const char *maze_text, const char *words, uint64_t step)
{
    timeline_destroy(timeline);
    maze_free(&maze);
    maze = maze_from_text(maze_text);
    timeline = open_timeline(&maze, words);
    seek(timeline, step);
    return &timeline->scene;
}

static struct listing listing;

static const struct explanation *explain(const struct scene *scene, enum language language,
                                         struct viewpoint viewpoint)
{
    static struct explanation explanation;
    struct failure failure;

    listing_free(&listing);
    ck_assert(explanation_list_code(&listing, scene, language, &failure));
    explanation_make(&explanation, scene, &listing, &viewpoint);
    return &explanation;
}

/* Each substep of a step of the known maze, as "line of code | sentence" or "line | variables". */
static const char *lines_of_step(const char *words, uint64_t step, enum language language)
{
    static char text[TEXT_SIZE];
    const struct scene *const scene = scene_at(known_maze_text, words, step);
    int substep = 0;

    text[0] = '\0';
    do {
        const struct explanation *const shown =
            explain(scene, language, (struct viewpoint){substep, .list.selected = NO_SELECTION});
        const char *const line = listing.lines[shown->code.focus].text;

        text_append(text, sizeof text, "%s |", line + strspn(line, " "));
        for (int i = 0; i < shown->variable_count && language != LANGUAGE_PSEUDOCODE; i++)
            text_append(text, sizeof text, " %s", shown->variables[i].text);
        if (language == LANGUAGE_PSEUDOCODE)
            text_append(text, sizeof text, " %s", shown->substep.sentence);
        text_append(text, sizeof text, "\n");
    } while (++substep < explanation_count_substeps(scene, &listing));
    return text;
}

static const char *told(const char *words, uint64_t step)
{
    return lines_of_step(words, step, LANGUAGE_PSEUDOCODE);
}

START_TEST(real_code_stops_on_each_line_with_its_own_variables)
{
    ck_assert_str_eq(lines_of_step("recursive", 1, LANGUAGE_PYTHON),
                     "def solve(here: Cell) -> bool: | here = (1, 0)\n"
                     "path.append(here) | here = (1, 0)\n"
                     "if is_goal(here): | here = (1, 0)\n"
                     "marked.add(here) | here = (1, 0)\n"
                     "for d in \"NESW\": | here = (1, 0) d = 'N'\n"
                     "to = step(here, d) | here = (1, 0) d = 'N' to = (0, 0)\n"
                     "if is_open(to) and to not in marked: | here = (1, 0) d = 'N' to = (0, 0)\n"
                     "for d in \"NESW\": | here = (1, 0) d = 'E'\n"
                     "to = step(here, d) | here = (1, 0) d = 'E' to = (1, 1)\n"
                     "if is_open(to) and to not in marked: | here = (1, 0) d = 'E' to = (1, 1)\n"
                     "if solve(to): | here = (1, 0) d = 'E' to = (1, 1)\n");
    assert_contains(
        lines_of_step("bfs", 2, LANGUAGE_C),
        "mark(to); | here = {1, 0} *d = 'E' to = {1, 1}\nparent[to.row][to.col] = here; |");
    assert_contains(lines_of_step("recursive", 7, LANGUAGE_JAVA),
                    "if (solve(to)) | here = (2, 3) d = 'N' to = (1, 3)\n");
}
END_TEST

START_TEST(a_base_case_is_told_as_a_call_that_fails_at_once)
{
    ck_assert_str_eq(
        told("recursive base-cases", 2),
        "solve(here): | solve(1,0) goes north: it calls solve(0,0) and waits. That is a wall.\n"
        "if wall or off grid: return false | 0,0 is a wall: a base case. This call returns "
        "false.\n");
    assert_contains(
        told("recursive base-cases", 3),
        "solve(0,0) returned false at once: that is a wall. solve(1,0) resumes, and tries east.");
    assert_contains(told("recursive base-cases order=WNES", 2),
                    "calls solve(1,-1) and waits. That is off the grid.");
    assert_contains(told("recursive base-cases", 10),
                    "if here is marked: return false | 1,1 is marked: a base case.");
}
END_TEST

START_TEST(a_dead_end_is_told_line_by_line)
{
    ck_assert_str_eq(
        told("recursive", 6),
        "solve(here): | solve(2,3) goes north: it calls solve(1,3) and waits. That is a dead end.\n"
        "if here is a goal: return true | 1,3 is not a goal, so the call goes on.\n"
        "mark here | Mark 1,3, so that no deeper call comes back to it.\n"
        "for dir in N, E, S, W: | The loop takes the next direction: north.\n"
        "if dir is open and unmarked: | From 1,3, north is a wall.\n"
        "for dir in N, E, S, W: | The loop takes the next direction: east.\n"
        "if dir is open and unmarked: | From 1,3, east is a wall.\n"
        "for dir in N, E, S, W: | The loop takes the next direction: south.\n"
        "if dir is open and unmarked: | From 1,3, south is visited.\n"
        "for dir in N, E, S, W: | The loop takes the next direction: west.\n"
        "if dir is open and unmarked: | From 1,3, west is a wall.\n"
        "for dir in N, E, S, W: | No direction is left, so the loop at 1,3 ends.\n"
        "return false | No way from 1,3 led to a goal: return false.\n");
    assert_contains(told("recursive", 7), "returned false: north, east and west are walls; south "
                                          "is visited. solve(2,3) resumes, and tries east.");
}
END_TEST

START_TEST(a_step_says_why_the_ways_before_it_failed)
{
    assert_contains(told("recursive", 3), "North and east are walls. So solve(1,1) goes south");
    assert_contains(told("recursive order=WNSE", 2),
                    "West is the edge; north and south are walls. So");
    assert_contains(told("bfs", 7), "From 2,1, north is visited; east is open: mark and push 2,2");
    assert_contains(told("recursive", 13),
                    "if solve(next cell that way): | solve(4,6) returned true");
    assert_contains(told("recursive", 13), "\nreturn true | The test has come out true");
    assert_contains(told("stack", 2), "From 1,0, south is a wall.");
    assert_contains(told("wall", 6), "if left is open: go left | The wall on the left has ended");
}
END_TEST

START_TEST(a_cell_that_only_waits_is_not_called_visited)
{
    struct narration narration;

    narration_make(&narration, scene_at("S.#G\n..##\n", "bfs", 7));
    assert_contains(narration.substeps[0].sentence, "north is visited; east is in the queue");
}
END_TEST

START_TEST(the_last_sentence_names_the_bug)
{
    assert_contains(told("recursive bug=no-mark", 1000), "(here is never marked) | Stack overflow");
    assert_contains(told("recursive bug=no-goal-check", 99),
                    "(no check for a goal) | Missed: no call checks");
    assert_contains(told("recursive bug=ignore-result", 99),
                    "solve(4,6) returned true, but its caller ignored");
    assert_contains(told("mouse limit=3", 3), "--limit");
}
END_TEST

static const char *frame_text(const struct scene *scene, size_t index)
{
    static char text[TEXT_SIZE];
    struct narration narration;

    narration_make(&narration, scene);
    scene_algorithm(scene)->describe(scene, index, &narration.substeps[0], text, sizeof text);
    return text;
}

START_TEST(a_frame_shows_what_became_of_each_way)
{
    const struct scene *scene = scene_at(known_maze_text, "recursive", 9);

    ck_assert_str_eq(frame_text(scene, 2), "solve(2,1)  N:seen E:waits");
    ck_assert_str_eq(frame_text(scene, 4), "solve(2,3)  N:false E:waits");
    ck_assert_str_eq(frame_text(scene, 6), "solve(3,4)  N:?");

    /* 0,1 was tried and unmarked, and is on the stack again only by way of a later call. */
    scene = scene_at("S.#G\n..##\n", "recursive unmark", 10);
    ck_assert_str_eq(frame_text(scene, 3), "solve(0,1)  N:?");
    ck_assert_str_eq(frame_text(scene, 0), "solve(0,0)  N:edge E:false S:waits");
    ck_assert_str_eq(frame_text(scene, 1), "solve(1,0)  N:seen E:waits");
}
END_TEST

START_TEST(no_call_and_a_false_result_never_shrink_to_the_same_sign)
{
    const struct scene *const scene = scene_at("S.#G\n..##\n", "recursive unmark", 10);
    const struct list_lines *const list =
        &explain(scene, LANGUAGE_PSEUDOCODE, (struct viewpoint){.list = {8, 28, NO_SELECTION}})
             ->list;

    ck_assert_str_eq(list->lines[list->count - 1].text, "solve(0,0)  N:- E:F S:waits");
}
END_TEST

static const char *code_of(const char *words, enum language language)
{
    static char text[TEXT_SIZE];
    const struct run_options options = options_from(words);
    struct failure failure;

    listing_free(&listing);
    ck_assert(listing_make(&listing, &options, language, &failure));
    text[0] = '\0';
    for (int i = 0; i < listing.count; i++)
        text_append(text, sizeof text, "%s%s\n", listing.lines[i].text,
                    listing.lines[i].is_faulty ? " !" : "");
    return text;
}

START_TEST(the_code_follows_the_options)
{
    ck_assert_ptr_null(strstr(code_of("recursive", LANGUAGE_C), "unmark("));
    assert_contains(code_of("recursive unmark order=wsen", LANGUAGE_C), "\"WSEN\"");
    assert_contains(code_of("recursive unmark", LANGUAGE_C), "  unmark(here);\n");
    assert_contains(code_of("recursive bug=no-mark", LANGUAGE_PYTHON), "# marked.add(here) !\n");
    assert_contains(code_of("stack", LANGUAGE_PYTHON), "for d in \"SNEW\":");
    assert_contains(code_of("wall hand=right", LANGUAGE_C), "else if left is open: go left");
    for (size_t i = 0; i < solver_count; i++)
        for (const char *line = code_of(solvers[i]->name, _i); *line != '\0';
             line += strcspn(line, "\n") + 1)
            ck_assert_msg(strcspn(line, "\n") <= (_i == LANGUAGE_PSEUDOCODE ? 38U : 44U),
                          "too wide for its pane: %s", line);
}
END_TEST

START_TEST(the_tree_folds_corridors)
{
    static struct tree tree;
    char text[TEXT_SIZE] = "";

    tree_build(&tree, scene_at(known_maze_text, "bfs", 99));
    for (int i = 0; i < tree.count; i++)
        text_append(text, sizeof text, "%d:%s+%d%s ", tree.nodes[i].depth,
                    cell_name(&maze, tree.nodes[i].cell).text, tree.nodes[i].length,
                    tree.nodes[i].on_branch ? "*" : "");
    ck_assert_str_eq(text, "0:1,0+0* 1:2,1+2* 2:2,3+2* 3:1,3+1 3:4,4+3* 4:4,6+2* 4:4,3+1 2:4,1+2 ");
    ck_assert_int_eq(tree.leaves, 4);
}
END_TEST

START_TEST(a_large_tree_is_cut_but_keeps_the_present_cell)
{
    static struct tree tree;
    struct maze room = empty_room(STYLE_BLOCK, 300, 300);
    struct timeline *const run = open_timeline(&room, _i ? "bfs" : "stack");

    seek(run, _i ? 100000 : 1200);
    tree_build(&tree, &run->scene);
    ck_assert_int_lt(tree.count, TREE_NODES);
    ck_assert_uint_ne(tree.nodes[0].cell, room.start);
    ck_assert_uint_eq(tree.nodes[tree.present].cell, run->scene.now.here);
    timeline_destroy(run);
    maze_free(&room);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, real_code_stops_on_each_line_with_its_own_variables);
    tcase_add_test(tests, a_base_case_is_told_as_a_call_that_fails_at_once);
    tcase_add_test(tests, no_call_and_a_false_result_never_shrink_to_the_same_sign);
    tcase_add_test(tests, a_dead_end_is_told_line_by_line);
    tcase_add_test(tests, a_step_says_why_the_ways_before_it_failed);
    tcase_add_test(tests, a_cell_that_only_waits_is_not_called_visited);
    tcase_add_test(tests, the_last_sentence_names_the_bug);
    tcase_add_test(tests, a_frame_shows_what_became_of_each_way);
    tcase_add_loop_test(tests, the_code_follows_the_options, 0, LANGUAGES);
    tcase_add_test(tests, the_tree_folds_corridors);
    tcase_add_loop_test(tests, a_large_tree_is_cut_but_keeps_the_present_cell, 0, 2);
}
