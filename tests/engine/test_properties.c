/* What must hold of every solver, on random mazes of both styles. */
#include <stdio.h>

#include "engine/algorithm.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "support/suite.h"
#include "support/watching.h"

static const struct {
    const char *words;
    enum outcome may_end_as; /* besides the truth */
    bool is_shortest;
} runs[] = {
    {"recursive", OUTCOME_RUNNING, false},
    {"recursive order=heading", OUTCOME_RUNNING, false},
    {"recursive unmark limit=500", OUTCOME_GAVE_UP, false},
    {"recursive order=heading bug=no-mark", OUTCOME_OVERFLOW, false},
    {"stack", OUTCOME_RUNNING, false},
    {"stack order=heading", OUTCOME_RUNNING, false},
    {"bfs", OUTCOME_RUNNING, true},
    {"bfs order=WSEN", OUTCOME_RUNNING, true},
    {"mouse seed=7 limit=900", OUTCOME_GAVE_UP, false},
    {"wall", OUTCOME_LOOPS, false},
    {"wall hand=right", OUTCOME_LOOPS, false},
    {"astar", OUTCOME_RUNNING, true},
    {"astar order=heading", OUTCOME_RUNNING, true},
    {"tremaux", OUTCOME_RUNNING, false},
    {"tremaux order=WSEN", OUTCOME_RUNNING, false},
    {"fill", OUTCOME_RUNNING, false},
};

START_TEST(the_outcome_is_honest_and_the_path_legal_and_simple)
{
    int solved = 0, unsolvable = 0, at_once = 0;

    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct maze maze = varied_maze(seed);
        struct scene scene = finish_run(&maze, runs[_i].words);
        const int shortest = shortest_moves(&maze);
        const int moves = scene.now.outcome == OUTCOME_SOLVED ? legal_moves(&scene) : -1;
        const bool is_true =
            shortest < 0 ? scene.now.outcome == OUTCOME_NO_PATH : moves >= shortest;

        if ((!is_true && scene.now.outcome != runs[_i].may_end_as) ||
            ((runs[_i].is_shortest || shortest == 0) && moves != shortest))
            ck_abort_msg("seed %d: %s in %d moves; the fewest are %d", (int)seed,
                         outcome_name(scene.now.outcome), moves, shortest);
        solved += moves > 0;
        unsolvable += shortest < 0;
        at_once += shortest == 0;
        scene_close(&scene);
        maze_free(&maze);
    }
    ck_assert(solved > 100 && unsolvable > 100 && at_once > 10);
}
END_TEST

/* A list kept from the events alone, and the cells counted as visited. */
struct model {
    cell_id cells[4096];
    size_t head, tail, peak;
    bool counted[1024];
    uint64_t visited;
};

static bool model_follows(struct model *model, const struct scene *scene)
{
    const struct algorithm *const algorithm = scene_algorithm(scene);
    const struct event *const event = &scene->now.last;
    cell_id expected = event->cell;

    if (event->kind == EVENT_PUSH)
        model->cells[model->tail++] = event->cell;
    else if (event->kind == EVENT_POP)
        expected = model->cells[algorithm->list == LIST_QUEUE ? model->head++ : --model->tail];
    model->peak = MAX(model->peak, model->tail - model->head);
    if (scene->now.visited > model->visited && !model->counted[event->cell]) {
        model->counted[event->cell] = true;
        model->visited++;
    }
    return (event->cell == expected || algorithm->rank != NULL) &&
           scene->now.visited == model->visited && scene_size(scene) == model->tail - model->head &&
           scene->now.peak == model->peak;
}

START_TEST(pops_are_last_in_or_first_in_as_claimed)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        struct maze maze = varied_maze(seed);
        struct scene scene = open_run(&maze, runs[_i].words);
        struct model model = {0};

        while (take_step(&scene))
            if (!model_follows(&model, &scene))
                ck_abort_msg("seed %d, step %d", (int)seed, (int)scene.now.steps);
        scene_close(&scene);
        maze_free(&maze);
    }
}
END_TEST

START_TEST(every_step_is_told_and_any_mix_of_seeks_finds_it_again)
{
    for (uint64_t seed = 0; seed < 30; seed++) {
        struct maze maze = varied_maze(seed);
        struct scene scene = open_run(&maze, runs[_i].words);

        assert_watchable(&scene);
        maze_free(&maze);
    }
}
END_TEST

START_TEST(the_variants_of_recursion_too)
{
    static const char *const variants[] = {"recursive all limit=400", "recursive bug=no-goal-check",
                                           "recursive bug=ignore-result"};

    for (uint64_t seed = 0; seed < 30; seed++) {
        struct maze maze = varied_maze(seed);
        struct scene scene = open_run(&maze, variants[_i]);

        assert_watchable(&scene);
        maze_free(&maze);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_outcome_is_honest_and_the_path_legal_and_simple, 0,
                        COUNT_OF(runs));
    tcase_add_loop_test(tests, pops_are_last_in_or_first_in_as_claimed, 0, COUNT_OF(runs));
    tcase_add_loop_test(tests, every_step_is_told_and_any_mix_of_seeks_finds_it_again, 0,
                        COUNT_OF(runs));
    tcase_add_loop_test(tests, the_variants_of_recursion_too, 0, 3);
}
