/* The search utility, against the breadth-first solver and a plain count of moves. */
#include "maze/search.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "support/suite.h"

static struct search open_search(const struct maze *maze)
{
    struct search search;
    struct failure failure;

    ck_assert(search_open(&search, maze, maze->start, &failure));
    return search;
}

START_TEST(it_visits_cells_in_the_order_of_the_solver)
{
    struct maze maze = varied_maze((uint64_t)_i);
    struct scene scene = open_run(&maze, "bfs");
    struct search search = open_search(&maze);
    struct failure failure;

    while (take_step(&scene)) {
        const cell_id cell = scene.now.last.cell;

        if (scene.now.last.kind != EVENT_POP)
            continue;
        ck_assert(search_advance_to_goal(&search, 1, &failure));
        ck_assert_uint_eq(search.here, cell);
        if (cell != maze.start)
            ck_assert_uint_eq(search_parent(&search, cell), scene_parent(&scene, cell));
    }
    ck_assert(search_advance_to_goal(&search, SEARCH_UNLIMITED, &failure));
    ck_assert_uint_eq(search.visited, scene.now.visited);
    ck_assert(search_advance(&search, SEARCH_UNLIMITED, &failure));
    ck_assert(search_is_over(&search));
    ck_assert_int_eq(search.goal == NO_CELL ? -1 : (int)search.goal_distance,
                     shortest_moves(&maze));
    search_close(&search);
    scene_close(&scene);
    maze_free(&maze);
}
END_TEST

START_TEST(distances_hold_while_the_queue_grows)
{
    struct maze maze = empty_room(_i, 300, 400);
    struct search search = open_search(&maze);
    struct failure failure;

    ck_assert(search_add_source(&search, maze_cell(&maze, 299, 399), &failure));
    while (!search_is_over(&search)) {
        ck_assert(search_advance(&search, 7, &failure));

        const struct place at = maze_place(&maze, search.here);
        ck_assert_int_eq(search.distance, MIN(at.row + at.col, 698 - at.row - at.col));
    }
    ck_assert_uint_eq(search.visited, 120000);
    search_close(&search);
    maze_free(&maze);
}
END_TEST

static bool enters_rock(void *maze, cell_id from, enum direction direction)
{
    return maze_kind(maze, maze_next(maze, from, direction)) == CELL_ROCK;
}

START_TEST(a_caller_can_give_the_rule_of_movement)
{
    struct maze maze = maze_from_text("#######\n#S.#.G#\n#######\n");
    struct search search = open_search(&maze);
    struct failure failure;

    search.can_move = enters_rock;
    search.context = &maze;
    ck_assert(search_advance(&search, SEARCH_UNLIMITED, &failure));
    ck_assert_uint_eq(search.visited, 18);
    ck_assert(!search_has_reached(&search, maze_cell(&maze, 1, 2)));
    search_close(&search);
    maze_free(&maze);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_visits_cells_in_the_order_of_the_solver, 0, 200);
    tcase_add_loop_test(tests, distances_hold_while_the_queue_grows, STYLE_BLOCK, STYLE_THIN + 1);
    tcase_add_test(tests, a_caller_can_give_the_rule_of_movement);
}
