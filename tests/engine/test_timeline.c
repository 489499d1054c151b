/* Seeking in long runs, the bound on history, and hunting for landmarks. */
#include <stdlib.h>

#include "base/clock.h"
#include "engine/landmark.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "support/suite.h"

enum {
    PROBES = 200
};

static const char *const long_runs[] = {
    "recursive", "stack", "bfs",     "mouse seed=3 limit=60000",
    "wall",      "astar", "tremaux", "recursive all limit=60000"};

/* Long enough for the queue to slide, the list to be moved, and checkpoints to be merged. */
START_TEST(a_scene_is_the_same_however_it_was_reached)
{
    struct maze maze = empty_room(STYLE_BLOCK, 130, 130);
    struct random random = {(uint64_t)_i};
    uint64_t digests[PROBES + 1];

    maze_set_kind(&maze, maze_cell(&maze, 128, 129), CELL_ROCK);
    maze_set_kind(&maze, maze_cell(&maze, 129, 128), CELL_ROCK);

    struct scene straight = finish_run(&maze, long_runs[_i]);
    const uint64_t spacing = straight.now.steps / PROBES + 1;
    struct timeline *const timeline = open_timeline(&maze, long_runs[_i]);
    struct failure failure;

    scene_close(&straight);
    straight = open_run(&maze, long_runs[_i]);
    for (int i = 0; i <= PROBES; i++) {
        ck_assert(scene_advance(&straight, (uint64_t)i * spacing, &failure));
        digests[i] = scene_digest(&straight);
    }
    timeline->interval = spacing / 16 + 1;
    for (int i = 0; i < 150; i++) {
        const uint32_t probe = random_below(&random, PROBES + 1);

        seek(timeline, probe * spacing + random_below(&random, 2 * PROBES));
        seek(timeline, probe * spacing);
        ck_assert_uint_eq(scene_digest(&timeline->scene), digests[probe]);
    }
    ck_assert_int_eq(timeline->count, TIMELINE_CHECKPOINTS - 1);
    timeline_destroy(timeline);
    scene_close(&straight);
    maze_free(&maze);
}
END_TEST

START_TEST(history_stops_growing_but_stays_fine_near_the_present)
{
    struct maze maze = maze_from_text("S......#G\n.......##\n.........\n");
    struct timeline *const timeline = open_timeline(&maze, "mouse");

    timeline->interval = 16;
    seek(timeline, 40000);
    const size_t early = timeline_history_bytes(timeline);
    seek(timeline, 600000);
    ck_assert_uint_le(timeline_history_bytes(timeline), early + early / 4);
    for (int back = 0; back < 4; back++)
        ck_assert_uint_eq(timeline->checkpoints[timeline->base - back].state.steps,
                          600000 - 16 * (unsigned)back);
    timeline_destroy(timeline);
    maze_free(&maze);
}
END_TEST

static const char *const long_lists[] = {"astar", "tremaux", "fill", "recursive", "stack"};

/* Their lists come to hold every cell, at four bytes each, and history must not copy that. */
START_TEST(history_is_smaller_than_the_list_even_after_a_replay)
{
    enum {
        SIDE = 1030 /* in a smaller maze A* also keeps a label for each cell */
    };
    struct maze maze = empty_room(STYLE_BLOCK, SIDE, SIDE);

    maze_set_kind(&maze, maze_cell(&maze, SIDE - 2, SIDE - 1), CELL_ROCK);
    maze_set_kind(&maze, maze_cell(&maze, SIDE - 1, SIDE - 2), CELL_ROCK);

    struct timeline *const timeline = open_timeline(&maze, long_lists[_i]);
    timeline->interval = 500000;
    seek(timeline, UINT64_MAX);
    ck_assert_uint_gt(timeline->scene.now.peak, SIDE * SIDE * 9 / 10);
    timeline->interval = 250000;
    for (uint64_t step = 0; step < timeline->furthest; step += timeline->interval)
        seek(timeline, step);
    ck_assert_uint_lt(timeline_history_bytes(timeline), (size_t)2 * SIDE * SIDE);
    timeline_destroy(timeline);
    maze_free(&maze);
}
END_TEST

START_TEST(a_seek_stops_at_its_deadline_and_can_go_on)
{
    struct maze maze = empty_room(STYLE_BLOCK, 1, 500);
    struct timeline *const timeline = open_timeline(&maze, "recursive");
    struct failure failure;
    int calls = 0;

    timeline->interval = 100;
    for (; !timeline_is_at(timeline, UINT64_MAX); calls++)
        ck_assert(timeline_seek(timeline, UINT64_MAX, 0, &failure));
    ck_assert_int_eq(calls, 10);
    ck_assert(timeline->end_known && timeline->furthest == 1000);
    timeline_destroy(timeline);
    maze_free(&maze);
}
END_TEST

static uint64_t hunt_from(struct timeline *timeline, uint64_t step, enum landmark landmark,
                          uint32_t value, bool backward)
{
    struct failure failure;

    seek(timeline, step);
    struct landmark_search hunt = landmark_search_begin(timeline, landmark, value, backward);
    while (!hunt.done)
        if (!landmark_search_continue(&hunt, timeline, 0, &failure))
            ck_abort_msg("%s", failure.cause);
    return hunt.found;
}

START_TEST(hunts_find_the_landmarks_of_the_known_maze)
{
    struct maze maze = maze_from_text(known_maze_text);
    struct timeline *const timeline = open_timeline(&maze, "recursive");

    ck_assert_uint_eq(hunt_from(timeline, 0, LANDMARK_JUNCTION, 0, false), 3);
    ck_assert_uint_eq(hunt_from(timeline, 3, LANDMARK_JUNCTION, 0, false), 5);
    ck_assert_uint_eq(hunt_from(timeline, 5, LANDMARK_JUNCTION, 0, true), 3);
    ck_assert_uint_eq(hunt_from(timeline, 3, LANDMARK_JUNCTION, 0, true), 0);
    ck_assert_uint_eq(hunt_from(timeline, 0, LANDMARK_BACKTRACK, 0, false), 7);
    ck_assert_uint_eq(hunt_from(timeline, 7, LANDMARK_BACKTRACK, 0, false), 22);
    ck_assert_uint_eq(hunt_from(timeline, 22, LANDMARK_BACKTRACK, 0, true), 7);
    ck_assert_uint_eq(hunt_from(timeline, 5, LANDMARK_DEPTH, 5, false), 7);
    ck_assert_uint_eq(hunt_from(timeline, 7, LANDMARK_DEPTH, 5, false), 17);
    ck_assert_uint_eq(hunt_from(timeline, 0, LANDMARK_CELL, maze_cell(&maze, 3, 4), false), 9);
    timeline_destroy(timeline);
    maze_free(&maze);
}
END_TEST

START_TEST(hunting_back_retraces_hunting_forward)
{
    struct maze maze = empty_room(STYLE_THIN, 4, 5);
    struct timeline *const timeline = open_timeline(&maze, "recursive all");
    uint64_t step = 0;
    int solutions = 0;

    for (uint64_t next; (next = hunt_from(timeline, step, LANDMARK_SOLUTION, 0, false)) != step;
         step = next) {
        solutions += !scene_is_over(&timeline->scene);
        if (hunt_from(timeline, next, LANDMARK_SOLUTION, 0, true) != step)
            ck_abort_msg("from step %d", (int)next);
    }
    ck_assert_int_eq(solutions, 976);
    timeline_destroy(timeline);
    maze_free(&maze);

    /* Far enough back to need several windows. */
    maze = empty_room(STYLE_THIN, 1, 3000);
    struct timeline *const corridor = open_timeline(&maze, "recursive");
    ck_assert_uint_eq(hunt_from(corridor, 2999, LANDMARK_CELL, maze_cell(&maze, 0, 9), true), 10);
    timeline_destroy(corridor);
    maze_free(&maze);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_scene_is_the_same_however_it_was_reached, 0, COUNT_OF(long_runs));
    tcase_add_test(tests, history_stops_growing_but_stays_fine_near_the_present);
    tcase_add_loop_test(tests, history_is_smaller_than_the_list_even_after_a_replay, 0,
                        COUNT_OF(long_lists));
    tcase_add_test(tests, a_seek_stops_at_its_deadline_and_can_go_on);
    tcase_add_test(tests, hunts_find_the_landmarks_of_the_known_maze);
    tcase_add_test(tests, hunting_back_retraces_hunting_forward);
}
