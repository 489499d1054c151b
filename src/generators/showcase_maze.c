#include "generators/showcase_maze.h"

#include "generators/generators.h"
#include "maze/search.h"
#include "solvers/solvers.h"

enum {
    LOOPS_PERCENT = 25,
    MOST_TRIES = 200
};

struct recipe showcase_recipe(uint64_t seed)
{
    struct recipe recipe = recipe_default(seed);

    recipe.algorithm = &kruskal_generator;
    recipe.loops = LOOPS_PERCENT;
    recipe.is_showcase = true;
    return recipe;
}

static bool compare_solvers(const struct maze *maze, bool *differ, struct failure *failure)
{
    const struct run_options options = {.algorithm = &recursive_solver};
    struct search search = {0};
    struct scene scene = {0};
    const bool done = search_open(&search, maze, maze->start, failure) &&
                      search_advance_to_goal(&search, SEARCH_UNLIMITED, failure) &&
                      scene_open(&scene, maze, &options, failure) &&
                      scene_advance(&scene, UINT64_MAX, failure);

    if (done) {
        scene_show_path(&scene);

        const int64_t moves = scene_moves(&scene), shortest = search.goal_distance;
        const int64_t cells_in_dead_ends = (int64_t)scene.now.visited - (moves + 1);
        *differ = moves >= shortest + shortest / 4 && cells_in_dead_ends >= shortest / 2;
    }
    scene_close(&scene);
    search_close(&search);
    return done;
}

bool showcase_choose_seed(struct recipe *recipe, struct failure *failure)
{
    recipe->is_showcase = false;
    for (int tries = 0; tries < MOST_TRIES; tries++, recipe->seed++) {
        struct maze maze;
        bool differ = false;
        const bool done =
            recipe_make(recipe, &maze, NULL, failure) && compare_solvers(&maze, &differ, failure);

        maze_free(&maze);
        if (!done || differ)
            return done;
    }
    return true;
}
