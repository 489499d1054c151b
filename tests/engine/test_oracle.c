/* Holds the recursive solver, event for event, against a truly recursive function. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/algorithm.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "support/suite.h"

enum {
    MOST_STEPS = 3000,
    OVERFLOW_DEPTH = 1000
};

static struct {
    const struct maze *maze;
    struct run_options options;
    struct scene scene;
    bool marked[1024];
    uint64_t solutions;
    int depth;
    bool stopped; /* by the limit or an overflow, so that the recursion only unwinds */
} oracle;

static void expect(enum event_kind kind, cell_id cell)
{
    const struct event *const event = &oracle.scene.now.last;

    if (oracle.stopped)
        return;
    if (!take_step(&oracle.scene) || event->kind != kind || event->cell != cell)
        ck_abort_msg("step %d should be of kind %d at cell %u", (int)oracle.scene.now.steps, kind,
                     cell);
    oracle.stopped = oracle.scene.now.steps == MOST_STEPS;
}

static enum direction nth_direction(int n, enum direction heading)
{
    const enum direction turns[] = {heading, opposite(turn_right(heading)), opposite(heading),
                                    turn_right(heading)};

    if (strcmp(oracle.options.order, "heading") == 0)
        return turns[n];
    return (enum direction)strcspn("NESW", (char[]){oracle.options.order[n], '\0'});
}

static bool is_usable(cell_id here, enum direction heading)
{
    const cell_id caller = maze_next(oracle.maze, here, opposite(heading));

    return maze_is_open(oracle.maze, here) && !maze_has_wall(oracle.maze, caller, heading) &&
           !oracle.marked[here];
}

static bool call(cell_id here, enum direction heading);

/* The code that the class is shown, with its variants. */
static bool solve(cell_id here, enum direction heading)
{
    if (oracle.options.base_cases && oracle.depth > 1 && !is_usable(here, heading))
        return false;
    if (maze_is_goal(oracle.maze, here) && oracle.options.bug != BUG_NO_GOAL_CHECK) {
        oracle.solutions += oracle.options.all;
        return !oracle.options.all;
    }
    oracle.stopped |= oracle.depth == OVERFLOW_DEPTH;
    oracle.marked[here] = oracle.options.bug != BUG_NO_MARK;
    for (int n = 0; n < DIRECTIONS && !oracle.stopped; n++) {
        const enum direction direction = nth_direction(n, heading);
        const cell_id next = maze_next(oracle.maze, here, direction);

        if ((oracle.options.base_cases || is_usable(next, direction)) && call(next, direction) &&
            oracle.options.bug != BUG_IGNORE_RESULT)
            return true;
    }
    oracle.marked[here] &= !oracle.options.unmark;
    return false;
}

static bool call(cell_id here, enum direction heading)
{
    oracle.depth++;
    expect(EVENT_PUSH, here);

    const bool found = solve(here, heading);
    if (found)
        expect(EVENT_RETURN, here);
    if (!found || (oracle.options.bug == BUG_IGNORE_RESULT && oracle.depth > 1))
        expect(EVENT_POP, here);
    oracle.depth--;
    return found;
}

static const char *const variants[] = {
    "",
    "unmark",
    "all",
    "bug=no-mark",
    "bug=no-goal-check",
    "bug=ignore-result",
    "unmark bug=ignore-result",
    "all bug=no-mark",
};

START_TEST(the_frames_do_what_real_calls_do)
{
    static const char *const orders[] = {"NESW", "WSEN", "ENWS", "SWEN", "heading"};

    for (uint64_t seed = 0; seed < 400; seed++) {
        struct maze maze = random_maze(seed);
        char words[96];

        snprintf(words, sizeof words, "recursive limit=%d order=%s %s %s", MOST_STEPS,
                 orders[seed % COUNT_OF(orders)], variants[_i / 2], _i % 2 ? "base-cases" : "");
        memset(&oracle, 0, sizeof oracle);
        oracle.maze = &maze;
        oracle.scene = open_run(&maze, words);
        oracle.options = oracle.scene.plan->options;

        const bool found = call(maze.start, START_HEADING) || oracle.solutions > 0;
        if (!scene_is_over(&oracle.scene) || oracle.scene.now.solutions != oracle.solutions ||
            (!oracle.stopped && found != (oracle.scene.now.outcome == OUTCOME_SOLVED)))
            ck_abort_msg("seed %d ends as %s", (int)seed, outcome_name(oracle.scene.now.outcome));
        scene_close(&oracle.scene);
        maze_free(&maze);
    }
}
END_TEST

/* The next cell that is visited, or NO_CELL. */
static cell_id next_visit(struct scene *scene)
{
    for (const uint64_t visited = scene->now.visited; take_step(scene);)
        if (scene->now.visited > visited)
            return scene->now.last.cell;
    return NO_CELL;
}

START_TEST(a_stack_in_reverse_order_visits_as_recursion_does)
{
    for (uint64_t seed = 0; seed < 1000; seed++) {
        struct maze maze = random_maze(seed);
        struct scene calls = open_run(&maze, "recursive"),
                     stack = open_run(&maze, "stack order=WSEN");
        cell_id cell;

        do
            if ((cell = next_visit(&calls)) != next_visit(&stack))
                ck_abort_msg("seed %d parts at visit %d", (int)seed, (int)calls.now.visited);
        while (cell != NO_CELL);
        scene_close(&calls);
        scene_close(&stack);
        maze_free(&maze);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_frames_do_what_real_calls_do, 0, 2 * COUNT_OF(variants));
    tcase_add_test(tests, a_stack_in_reverse_order_visits_as_recursion_does);
}
