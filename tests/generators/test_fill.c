/* Filling a part of a drawing with maze. */
#include <stdlib.h>

#include "generators/area_fill.h"
#include "generators/measure.h"
#include "support/mazes.h"
#include "support/suite.h"

/* Returns whether there was room. */
static bool fill(struct maze *maze, struct fill_area area, uint64_t seed)
{
    struct failure failure;
    struct maze patch;

    if (!fill_with_maze(maze, &area, seed, &patch, &failure))
        return false;
    for (int row = 0; row < area.rows; row++)
        memcpy(&maze->cells[maze_cell(maze, area.top + row, area.left)],
               &patch.cells[maze_cell(&patch, row, 0)], (size_t)area.cols);
    maze_free(&patch);
    return true;
}

START_TEST(a_whole_room_becomes_a_tree)
{
    struct maze maze = empty_room(_i, 11, 21);

    ck_assert(fill(&maze, (struct fill_area){0, 0, 11, 21, NULL}, 1));
    const struct measures found = measure(&maze);
    ck_assert(found.parts == 1 && found.loops == 0 && found.dead_ends > 4);
    ck_assert_int_gt(shortest_moves(&maze), 0);
    maze_free(&maze);
}
END_TEST

START_TEST(a_border_in_the_area_keeps_only_its_ends_open)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct maze maze = maze_from_text("#########\n"
                                          "#       #\n"
                                          "S       #\n"
                                          "#       #\n"
                                          "#       #\n"
                                          "#       #\n"
                                          "####G####\n");

        ck_assert(fill(&maze, (struct fill_area){0, 0, 7, 9, NULL}, seed));
        ck_assert(measure(&maze).leaks == 2 && measure(&maze).parts == 1);
        maze_free(&maze);
    }
}
END_TEST

START_TEST(thin_walls_that_were_drawn_stay)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        struct maze before = empty_room(STYLE_THIN, 9, 12), after;
        struct random random = {seed};
        struct failure failure;

        for (int walls = 0; walls < 60; walls++) {
            const int row = (int)random_below(&random, 9), col = (int)random_below(&random, 12);

            maze_set_wall(&before, maze_cell(&before, row, col), walls % 2 ? EAST : SOUTH, true);
        }
        ck_assert(maze_copy(&after, &before, &failure));
        ck_assert(fill(&after, (struct fill_area){0, 0, 9, 12, NULL}, seed));
        for (cell_id cell = 0; cell < maze_bytes(&before); cell++)
            if (before.cells[cell] & ~after.cells[cell])
                ck_abort_msg("seed %d: cell %u has lost a wall", (int)seed, cell);
        ck_assert_int_eq(measure(&after).loops, 0);
        ck_assert_int_eq(measure(&after).parts, measure(&before).parts);
        maze_free(&before);
        maze_free(&after);
    }
}
END_TEST

START_TEST(a_thin_area_with_no_loop_is_carved_afresh)
{
    struct recipe recipe = recipe_default(1);
    struct failure failure;
    struct maze maze;

    recipe_restyle(&recipe, STYLE_THIN);
    struct maze tree = maze_from_recipe(recipe);
    if (_i == 0)
        ck_assert(recipe_make_uncarved(&recipe, &maze, &failure));
    else
        ck_assert(maze_copy(&maze, &tree, &failure));
    ck_assert(fill(&maze, (struct fill_area){0, 0, maze.rows, maze.cols, NULL}, 2));
    ck_assert(measure(&maze).parts == 1 && measure(&maze).loops == 0 && !maze_equal(&maze, &tree));
    maze_free(&maze);
    maze_free(&tree);
}
END_TEST

START_TEST(a_corridor_is_refused)
{
    struct maze maze = empty_room(STYLE_BLOCK, 9, 9);

    ck_assert(!fill(&maze, (struct fill_area){4, 0, 1, 9, NULL}, 1));
    maze_free(&maze);
}
END_TEST

static bool is_in(const struct fill_area *area, struct place at)
{
    const int row = at.row - area->top, col = at.col - area->left;

    return row >= 0 && row < area->rows && col >= 0 && col < area->cols &&
           area->mask[row * area->cols + col];
}

/* What is not filled keeps its byte, and stays joined to all that it was joined to. */
static void check_rest(const struct maze *before, const struct maze *after,
                       const struct fill_area *area)
{
    int *const old_parts = number_parts(before), *const new_parts = number_parts(after);
    int became[24 * 24 + 1] = {0};

    for (cell_id cell = 0; cell < maze_bytes(before); cell++) {
        const bool is_end = cell == before->start || maze_is_goal(before, cell);
        const bool filled = is_in(area, maze_place(before, cell));
        const unsigned kept = !filled ? CELL_MAZE_BITS : is_end ? CELL_KIND : 0;

        if ((before->cells[cell] ^ after->cells[cell]) & kept)
            ck_abort_msg("cell %u has changed", cell);
        if (kept == 0)
            continue;
        if (became[old_parts[cell]] != 0 && became[old_parts[cell]] != new_parts[cell])
            ck_abort_msg("cell %u has been cut off", cell);
        became[old_parts[cell]] = new_parts[cell];
    }
    free(old_parts);
    free(new_parts);
}

START_TEST(any_area_leaves_the_rest_whole_and_joined)
{
    uint8_t mask[24 * 24];
    int filled = 0;

    for (uint64_t seed = 0; seed < 1500; seed++) {
        struct maze before = random_maze(seed), after = random_maze(seed);
        struct random random = {seed};
        struct fill_area area = {.mask = mask};

        area.top = (int)random_below(&random, (uint32_t)before.rows) / 3;
        area.left = (int)random_below(&random, (uint32_t)before.cols) / 3;
        area.rows = MAX(1, before.rows - area.top - (int)random_below(&random, 4));
        area.cols = MAX(1, before.cols - area.left - (int)random_below(&random, 4));
        for (size_t i = 0; i < sizeof mask; i++)
            mask[i] = random_below(&random, 12) >= seed % 5;
        filled += fill(&after, area, seed);
        check_rest(&before, &after, &area);
        maze_free(&before);
        maze_free(&after);
    }
    ck_assert_int_gt(filled, 700);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_whole_room_becomes_a_tree, STYLE_BLOCK, STYLE_THIN + 1);
    tcase_add_test(tests, a_border_in_the_area_keeps_only_its_ends_open);
    tcase_add_test(tests, thin_walls_that_were_drawn_stay);
    tcase_add_loop_test(tests, a_thin_area_with_no_loop_is_carved_afresh, 0, 2);
    tcase_add_test(tests, a_corridor_is_refused);
    tcase_add_test(tests, any_area_leaves_the_rest_whole_and_joined);
}
