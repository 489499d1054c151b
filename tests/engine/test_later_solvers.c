/* A*, Trémaux's method and dead-end filling. */
#include <stdlib.h>

#include "generators/generators.h"
#include "generators/measure.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "support/suite.h"

START_TEST(astar_crosses_an_empty_room_without_a_detour)
{
    struct maze maze = empty_room(STYLE_THIN, 20, 24);
    struct scene scene = finish_run(&maze, _i == 0 ? "astar" : "astar order=SWNE");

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

        narration_describe_entry(scene, indices[i], NULL, text, sizeof text);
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
        struct scene scene = open_run(&maze, "astar");

        for (list_entry first = 0; take_step(&scene); first = check_queue(&scene))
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
    struct scene scene = finish_run(
        &maze, (const char *[]){"tremaux", "tremaux order=WSEN", "tremaux order=heading"}[_i]);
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
    struct scene scene = finish_run(&maze, "fill");

    ck_assert_uint_eq(scene_pops(&scene), 0);
    ck_assert_int_eq(scene.now.visited, measure(&maze).open);
    scene_close(&scene);
    maze_free(&maze);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, astar_crosses_an_empty_room_without_a_detour, 0, 2);
    tcase_add_test(tests, astar_shows_its_queue_in_the_order_of_leaving);
    tcase_add_loop_test(tests, tremaux_walks_each_passage_twice_when_there_is_no_goal, 0, 3);
    tcase_add_loop_test(tests, filling_leaves_just_the_path_of_a_tree, 0, (int)generator_count);
}
