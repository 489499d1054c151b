/* A*, Trémaux's method and dead-end filling. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/path.h"
#include "generators/generators.h"
#include "generators/measure.h"
#include "generators/watching.h"
#include "solvers/solvers.h"
#include "support/mazes.h"
#include "support/program.h"
#include "support/suite.h"

static const char *const names[] = {"astar", "tremaux", "fill"};

static struct scene open_solver(const struct maze *maze, const char *name, const char *order)
{
    struct run_options options = {0};
    struct failure failure;
    struct scene scene;

    if (!solver_choose(&options, name, &failure) ||
        !run_options_set(&options, "order", order, &failure) ||
        !scene_open(&scene, maze, &options, &failure))
        ck_abort_msg("%s", failure.cause);
    return scene;
}

/* False once the run is over. */
static bool step(struct scene *scene)
{
    struct failure failure;

    return !scene_is_over(scene) && scene_advance(scene, scene->now.steps + 1, &failure);
}

/* Every fourth has a goal at each way out. */
static struct maze varied_maze(uint64_t seed)
{
    struct maze maze = random_maze(seed);

    if (seed % 4 == 3)
        maze_mark_edge_goals(&maze);
    return maze;
}

static const char *varied_order(uint64_t seed)
{
    return (const char *[]){"NESW", "WSEN", "heading"}[seed % 3];
}

/* The moves of a solved run's path, or -1 unless it is legal and ends on a goal. */
static int legal_moves(const struct scene *scene)
{
    struct path path = {0};
    struct failure failure;
    cell_id cell = scene->maze.start;
    bool legal = path_trace(&path, scene, scene->now.goal, &failure);
    const int moves = (int)path.moves;

    for (size_t i = 0; i < path.moves && legal; i++) {
        legal = maze_can_move(&scene->maze, cell, path_move(&path, i));
        cell = maze_next(&scene->maze, cell, path_move(&path, i));
    }
    path_free(&path);
    return legal && maze_is_goal(&scene->maze, cell) ? moves : -1;
}

/* No cell may be counted twice. */
static void run_to_end(struct scene *scene)
{
    bool counted[26 * 26 + 64] = {false};

    for (uint64_t visited = 0; step(scene); visited = scene->now.visited) {
        if (scene->now.visited > visited + !counted[scene->now.last.cell])
            ck_abort_msg("step %d counts too many cells", (int)scene->now.steps);
        counted[scene->now.last.cell] |= scene->now.visited > visited;
    }
}

START_TEST(solves_just_the_solvable_and_astar_by_a_shortest_path)
{
    for (uint64_t seed = 0; seed < 2000; seed++) {
        struct maze maze = varied_maze(seed);
        struct scene scene = open_solver(&maze, names[_i], varied_order(seed));
        const int shortest = shortest_moves(&maze);

        run_to_end(&scene);
        const int moves = scene.now.outcome == OUTCOME_SOLVED ? legal_moves(&scene) : -1;
        if (scene.now.outcome != (shortest < 0 ? OUTCOME_NO_PATH : OUTCOME_SOLVED) ||
            moves < shortest || ((_i == 0 || shortest == 0) && moves != shortest))
            ck_abort_msg("seed %d: %d moves; the fewest are %d", (int)seed, moves, shortest);
        scene_close(&scene);
        maze_free(&maze);
    }
}
END_TEST

START_TEST(can_be_watched_and_rewound)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        struct maze maze = varied_maze(seed);
        struct scene scene = open_solver(&maze, names[_i], varied_order(seed));

        assert_watchable(&scene);
        maze_free(&maze);
    }
}
END_TEST

START_TEST(finds_the_known_path)
{
    char command[80];

    write_file("known.txt", known_maze_text);
    snprintf(command, sizeof command, "mazewalk solve known.txt --json --solver %s", names[_i]);
    assert_contains(run(command).out, "\"path\":\"ESEEESSEE\"");
}
END_TEST

START_TEST(astar_crosses_an_empty_room_without_a_detour)
{
    struct maze maze = empty_room(STYLE_THIN, 20, 24);
    struct scene scene = open_solver(&maze, "astar", _i == 0 ? "NESW" : "SWNE");

    run_to_end(&scene);
    ck_assert_uint_eq(scene.now.visited, 43);
    ck_assert_int_eq(scene_link(&scene, scene.now.goal), _i == 0 ? SOUTH : EAST);
    scene_close(&scene);
    maze_free(&maze);
}
END_TEST

static int distance_to_nearest_goal(const struct maze *maze, cell_id cell)
{
    const struct place at = maze_place(maze, cell);
    int least = maze->goals > 0 ? 99 : 0;

    for (cell_id goal = NO_CELL; (goal = maze_next_goal(maze, goal)) != NO_CELL;)
        least = MIN(least, abs(maze_place(maze, goal).row - at.row) +
                               abs(maze_place(maze, goal).col - at.col));
    return least;
}

/* Returns the entry that is shown first. */
static list_entry check_queue(const struct scene *scene)
{
    size_t indices[8];
    const size_t count = MIN(scene_size(scene), COUNT_OF(indices));
    long last_sum = 0;

    scene_algorithm(scene)->rank(scene, indices, count);
    for (size_t i = 0; i < count; i++) {
        const cell_id cell = entry_cell(scene_entry(scene, indices[i]));
        char text[80];

        story_describe_entry(scene, indices[i], NULL, text, sizeof text);
        const long h = strtol(text + strcspn(text, "h") + 1, NULL, 10);
        const long sum = strtol(text + strcspn(text, "=") + 1, NULL, 10);
        if (h != distance_to_nearest_goal(&scene->maze, cell) || sum < last_sum ||
            (i > 0 && indices[i] == 0))
            ck_abort_msg("step %d, place %zu: %s", (int)scene->now.steps, i, text);
        last_sum = sum;
    }
    return count > 0 ? scene_entry(scene, indices[0]) : 0;
}

START_TEST(astar_shows_its_queue_in_the_order_of_leaving)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct maze maze = varied_maze(seed);
        struct scene scene = open_solver(&maze, "astar", "NESW");

        for (list_entry first = 0; step(&scene); first = check_queue(&scene))
            if (scene.now.last.kind == EVENT_POP && scene.now.last.cell != entry_cell(first))
                ck_abort_msg("seed %d: step %d pops another", (int)seed, (int)scene.now.steps);
        scene_close(&scene);
        maze_free(&maze);
    }
}
END_TEST

START_TEST(tremaux_walks_each_passage_twice_when_there_is_no_goal)
{
    struct maze maze = empty_room(STYLE_THIN, 5, 7);

    maze_set_kind(&maze, maze_next_goal(&maze, NO_CELL), CELL_FLOOR);
    struct scene scene = open_solver(&maze, "tremaux", varied_order((uint64_t)_i));
    run_to_end(&scene);
    ck_assert_int_eq(scene.now.walked, 116);        /* 5 * 6 + 4 * 7 passages */
    ck_assert_int_eq(scene.now.steps, 2 * 35 + 24); /* a bounce for each that is not in the tree */
    scene_close(&scene);
    maze_free(&maze);
}
END_TEST

START_TEST(filling_leaves_just_the_path_of_a_tree)
{
    struct maze maze =
        maze_from_recipe((struct recipe){generators[_i], STYLE_BLOCK, 23, 24, .seed = 5});
    struct scene scene = open_solver(&maze, "fill", "NESW");

    run_to_end(&scene);
    ck_assert_uint_eq(scene_pops(&scene), 0);
    ck_assert_int_eq(scene.now.visited, measure(&maze).open);
    scene_close(&scene);
    maze_free(&maze);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, solves_just_the_solvable_and_astar_by_a_shortest_path, 0,
                        COUNT_OF(names));
    tcase_add_loop_test(tests, can_be_watched_and_rewound, 0, COUNT_OF(names));
    tcase_add_loop_test(tests, finds_the_known_path, 0, COUNT_OF(names));
    tcase_add_loop_test(tests, astar_crosses_an_empty_room_without_a_detour, 0, 2);
    tcase_add_test(tests, astar_shows_its_queue_in_the_order_of_leaving);
    tcase_add_loop_test(tests, tremaux_walks_each_passage_twice_when_there_is_no_goal, 0, 3);
    tcase_add_loop_test(tests, filling_leaves_just_the_path_of_a_tree, 0, (int)generator_count);
}
