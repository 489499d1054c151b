/* The answers that the manual gives, and the solvers' rules on small examples. */
#include <stdio.h>

#include "base/text.h"
#include "engine/path.h"
#include "explain/narration.h"
#include "solvers/solvers.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "support/suite.h"

/* The run's events as "+1,0 -1,3 =4,6", for those kinds whose sign is in `signs`. */
static const char *events_of(const char *maze_text, const char *words, const char *signs)
{
    static char events[1024];
    struct maze maze = maze_from_text(maze_text);
    struct scene scene = open_run(&maze, words);

    events[0] = '\0';
    while (take_step(&scene))
        if (strchr(signs, " +-="[scene.now.last.kind]) != NULL)
            text_append(events, sizeof events, "%c%s ", " +-="[scene.now.last.kind],
                        cell_name(&maze, scene.now.last.cell).text);
    text_append(events, sizeof events, "%s", outcome_name(scene.now.outcome));
    scene_close(&scene);
    maze_free(&maze);
    return events;
}

START_TEST(every_solver_finds_the_known_path)
{
    struct maze maze = maze_from_text(known_maze_text);
    struct scene scene = finish_run(&maze, solvers[_i]->name);
    struct path path = {0};
    struct failure failure;
    char letters[32] = "";

    ck_assert(path_trace(&path, &scene, scene.now.goal, &failure));
    for (size_t i = 0; i < path.moves; i++)
        letters[i] = direction_letter(path_move(&path, i));
    ck_assert_str_eq(letters, "ESEEESSEE");
    path_free(&path);
    scene_close(&scene);
    maze_free(&maze);
}
END_TEST

START_TEST(the_known_events)
{
    ck_assert_str_eq(events_of(known_maze_text, "stack", "-"),
                     "-1,0 -1,1 -2,1 -2,2 -2,3 -2,4 -3,4 -4,4 -4,3 -4,5 -4,6 solved");
    ck_assert_str_eq(events_of(known_maze_text, "recursive", "+-="),
                     "+1,0 +1,1 +2,1 +2,2 +2,3 +1,3 -1,3 +2,4 +3,4 +4,4 +4,5 +4,6 "
                     "=4,6 =4,5 =4,4 =3,4 =2,4 =2,3 =2,2 =2,1 =1,1 =1,0 solved");
}
END_TEST

START_TEST(all_counts_the_self_avoiding_walks)
{
    static const uint64_t paths[] = {[2] = 2, 12, 184, 8512, 1262816};
    struct maze maze = empty_room(_i % 2, _i, _i);
    struct scene scene = finish_run(&maze, "recursive all");

    ck_assert_int_eq(scene.now.outcome, OUTCOME_SOLVED);
    ck_assert_uint_eq(scene.now.solutions, paths[_i]);
    scene_close(&scene);
    maze_free(&maze);
}
END_TEST

START_TEST(unmarking_is_exponential)
{
    struct maze maze = maze_from_text("S....#.\n.....#.\n.....#.\n.....#.\n.....#G\n");
    struct scene scene = finish_run(&maze, _i ? "recursive unmark" : "recursive");

    ck_assert_int_eq(scene.now.outcome, OUTCOME_NO_PATH);
    ck_assert_uint_eq(scene.now.pushes, _i ? 153745 : 25);
    ck_assert_uint_eq(scene.now.visited, 25);
    scene_close(&scene);
    maze_free(&maze);
}
END_TEST

START_TEST(recursion_goes_a_million_deep)
{
    struct maze maze =
        _i ? empty_room(STYLE_THIN, 1000001, 1) : empty_room(STYLE_BLOCK, 1, 1000001);
    struct scene scene = finish_run(&maze, "recursive");

    ck_assert_int_eq(legal_moves(&scene), 1000000);
    ck_assert_uint_eq(scene.now.peak, 1000001);
    scene_close(&scene);
    maze_free(&maze);
}
END_TEST

static const char island[] = "#####\n#   #\n# # #\n# S #\n## ##\n##G##\n";

START_TEST(a_wall_follower_circles_an_island)
{
    ck_assert_str_eq(
        events_of(island, "wall", "+-"),
        "+3,2 +3,3 +2,3 +1,3 +1,2 +1,1 +2,1 +3,1 -3,1 -2,1 -1,1 -1,2 -1,3 -2,3 -3,3 loops");
    /* Its right hand finds the island only when it faces west. */
    assert_contains(events_of(island, "wall hand=right", "+"), "+3,2 +3,1 +2,1 ");
    assert_contains(events_of(island, "mouse seed=1", "+"), "+5,2 solved");
}
END_TEST

START_TEST(a_wall_follower_in_the_open_walks_east_to_a_wall)
{
    ck_assert_str_eq(events_of("#.....\n......\n..S...\n......\n.....G\n", "wall", "+"),
                     "+2,2 +2,3 +2,4 +2,5 +3,5 +4,5 solved");
}
END_TEST

START_TEST(the_heading_order_tries_ahead_then_left)
{
    ck_assert_str_eq(events_of("G..#\n...#\nS..#\n", "recursive order=heading", "+"),
                     "+2,0 +2,1 +2,2 +1,2 +0,2 +0,1 +0,0 solved");
}
END_TEST

START_TEST(each_bug_goes_wrong_in_its_own_way)
{
    static const char corridor[] = "#####\nS G #\n#####\n";

    ck_assert_str_eq(events_of(corridor, "recursive bug=no-goal-check", "+-="),
                     "+1,0 +1,1 +1,2 +1,3 -1,3 -1,2 -1,1 -1,0 missed");
    ck_assert_str_eq(events_of(corridor, "recursive bug=ignore-result", "+-="),
                     "+1,0 +1,1 +1,2 =1,2 -1,2 -1,1 -1,0 missed");
    ck_assert_str_eq(events_of(known_maze_text, "recursive bug=no-mark", "-="), "overflow");
}
END_TEST

START_TEST(a_limit_is_exact_and_spares_a_run_that_ends_on_it)
{
    ck_assert_str_eq(events_of(known_maze_text, "recursive limit=2", "+"), "+1,0 +1,1 gave-up");
    ck_assert_str_eq(events_of(known_maze_text, "bfs limit=28", ""), "solved");
    ck_assert_str_eq(events_of(known_maze_text, "bfs limit=27", ""), "gave-up");
}
END_TEST

START_TEST(a_seed_means_the_same_everywhere)
{
    struct random random = {0};

    /* SplitMix64's published first outputs for the seed 0. */
    ck_assert_uint_eq(random_next(&random), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_uint_eq(random_next(&random), UINT64_C(0x6e789e6aa1b965f4));
    /* Its draws of one in two begin 1, 0, 0, 1: at the forks, south, north, east and east. */
    assert_contains(events_of(known_maze_text, "mouse seed=0", "+-"),
                    "+1,0 +1,1 +2,1 +3,1 +4,1 -4,1 -3,1 -2,1 -1,1 +1,1 +2,1 +2,2 +2,3 +2,4 ");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_solver_finds_the_known_path, 0, (int)solver_count);
    tcase_add_test(tests, the_known_events);
    tcase_add_loop_test(tests, all_counts_the_self_avoiding_walks, 2, 7);
    tcase_add_loop_test(tests, unmarking_is_exponential, 0, 2);
    tcase_add_loop_test(tests, recursion_goes_a_million_deep, 0, 2);
    tcase_add_test(tests, a_wall_follower_circles_an_island);
    tcase_add_test(tests, a_wall_follower_in_the_open_walks_east_to_a_wall);
    tcase_add_test(tests, the_heading_order_tries_ahead_then_left);
    tcase_add_test(tests, each_bug_goes_wrong_in_its_own_way);
    tcase_add_test(tests, a_limit_is_exact_and_spares_a_run_that_ends_on_it);
    tcase_add_test(tests, a_seed_means_the_same_everywhere);
}
