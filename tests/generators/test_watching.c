/* A build can be watched and rewound, and ends as the maze that is made unwatched. */
#include "generators/generators.h"
#include "generators/measure.h"
#include "support/suite.h"
#include "support/watching.h"

static const struct recipe recipes[] = {
    {.style = STYLE_BLOCK, .rows = 11, .cols = 15},
    {.style = STYLE_BLOCK, .rows = 12, .cols = 14, .loops = 60},
    {.style = STYLE_BLOCK, .rows = 3, .cols = 4, .loops = 100},
    {.style = STYLE_BLOCK, .rows = 21, .cols = 40, .loops = 30, .shape = "dragon"},
    {.style = STYLE_THIN, .rows = 6, .cols = 7, .loops = 100},
    {.style = STYLE_THIN, .rows = 1, .cols = 6},
    {.style = STYLE_THIN, .rows = 12, .cols = 20, .shape = "dinosaur"},
};

START_TEST(a_watched_build_ends_as_the_same_maze)
{
    for (size_t i = 0; i < COUNT_OF(recipes) * 3; i++) {
        struct recipe recipe = recipes[i % COUNT_OF(recipes)];
        struct failure failure;
        struct scene scene;
        struct maze watched;

        recipe.algorithm = generators[_i];
        recipe.seed = i;
        struct maze made = maze_from_recipe(recipe);
        ck_assert(recipe_begin(&recipe, &watched, &scene, &failure));
        ck_assert_uint_eq(watched.start, made.start);
        assert_watchable(&scene);
        scene_wipe_marks(&watched);
        ck_assert(maze_equal(&watched, &made));
        maze_free(&watched);
        maze_free(&made);
    }
}
END_TEST

/* Its two ends have one neighbour on the line, and every other cell has two. */
START_TEST(a_trail_is_drawn_as_one_line)
{
    struct recipe recipe = recipes[1];
    struct failure failure;
    struct scene scene;
    struct maze maze;

    recipe.algorithm = generators[_i];
    ck_assert(recipe_begin(&recipe, &maze, &scene, &failure));
    while (!scene_is_over(&scene) && scene_advance(&scene, scene.now.steps + 1, &failure)) {
        int cells = 0, joins = 0;

        for (cell_id cell = 0; cell < maze_bytes(&maze); cell++) {
            cells += scene_role(&scene, cell) == ROLE_TRAIL;
            joins += ways_count(scene_joins(&scene, cell));
        }
        if (cells > 0 && joins != 2 * (cells - 1))
            ck_abort_msg("step %d: %d cells have %d joins", (int)scene.now.steps, cells, joins);
    }
    ck_assert_int_eq(scene.now.outcome, OUTCOME_BUILT);
    ck_assert_uint_eq(scene.now.visited, 30);
    scene_close(&scene);
    maze_free(&maze);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_watched_build_ends_as_the_same_maze, 0, (int)generator_count);
    tcase_add_loop_test(tests, a_trail_is_drawn_as_one_line, 0, (int)generator_count);
}
