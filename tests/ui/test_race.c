/* The rounds in which compared runs take turns. */
#include <stdio.h>

#include "explain/race.h"
#include "solvers/solvers.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "support/suite.h"

enum {
    MAZES = 40,
    SEEKS = 12,
    MOST_STEPS = 3000
};

static void seek_round(struct timeline *run, uint64_t round)
{
    struct failure failure;
    enum race_progress progress;

    do /* a deadline that has passed stops it as often as it can be stopped */
        progress = race_seek(run, round, 0, &failure);
    while (progress == RACE_UNDER_WAY);
    ck_assert_int_eq(progress, RACE_ARRIVED);
}

START_TEST(a_queue_and_a_recursion_keep_abreast_in_a_corridor)
{
    struct maze maze = empty_room(STYLE_BLOCK, 1, 9);
    struct timeline *const runs[] = {open_timeline(&maze, "recursive"), open_timeline(&maze, "bfs"),
                                     open_timeline(&maze, "wall")};

    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        seek_round(runs[i], 5);
        ck_assert_uint_eq(runs[i]->scene.now.here, maze_cell(&maze, 0, 4));
        seek_round(runs[i], 8);
        ck_assert(!scene_is_over(&runs[i]->scene));
        seek_round(runs[i], 9);
        ck_assert_int_eq(runs[i]->scene.now.outcome, OUTCOME_SOLVED);
        ck_assert_uint_eq(race_length(runs[i]), 9);
        seek_round(runs[i], 0);
        ck_assert_uint_eq(runs[i]->scene.now.steps, 0);
        timeline_destroy(runs[i]);
    }
    maze_free(&maze);
}
END_TEST

/* The last step of a round, found by single steps. */
static uint64_t last_step_of(const struct maze *maze, const char *words, uint64_t round)
{
    struct scene scene = open_run(maze, words);
    uint64_t last = 0;

    while (take_step(&scene) && race_round(&scene) <= round)
        last = scene.now.steps;
    scene_close(&scene);
    return last;
}

START_TEST(a_round_ends_at_the_same_step_from_anywhere)
{
    char words[64];

    snprintf(words, sizeof words, "%s limit=%d", solvers[_i]->name, MOST_STEPS);
    for (uint64_t seed = 1; seed <= MAZES; seed++) {
        struct maze maze = random_maze(seed);
        struct timeline *const run = open_timeline(&maze, words);
        struct random random = {seed};

        run->interval = 7;
        for (int i = 0; i < SEEKS; i++) {
            const uint64_t round = 1 + random_below(&random, 120);

            seek_round(run, round);
            ck_assert_uint_eq(run->scene.now.steps, last_step_of(&maze, words, round));
        }
        timeline_destroy(run);
        maze_free(&maze);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_queue_and_a_recursion_keep_abreast_in_a_corridor);
    tcase_add_loop_test(tests, a_round_ends_at_the_same_step_from_anywhere, 0, (int)solver_count);
}
