#include "pictures/worksheet.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/text.h"

enum {
    FEWEST_CANDIDATES = 16,
    CELLS_IN_ALL_CANDIDATES = 10000,
    TELLING_POPS = 3, /* more than these add nothing to an exercise */
    TELLING_SIZE = 7,
    TELLING_BALANCE = 12
};

void worksheet_choose_size(struct recipe *recipe)
{
    /* A shape needs more cells, to be recognised. */
    static const struct place
        plain[] = {[STYLE_BLOCK] = {9, 11}, [STYLE_THIN] = {7, 7}},
        shaped[] = {
            [STYLE_BLOCK] = {WORKSHEET_MOST_ROWS, WORKSHEET_MOST_COLS}, [STYLE_THIN] = {21, 25}};
    const struct place size = (recipe->shape != NULL ? shaped : plain)[recipe->style];

    recipe->rows = size.row;
    recipe->cols = size.col;
}

struct recipe worksheet_default_recipe(uint64_t seed)
{
    struct recipe recipe = recipe_default(seed);

    recipe.style = STYLE_THIN;
    worksheet_choose_size(&recipe);
    return recipe;
}

static void exercise_free(struct exercise *exercise)
{
    numbering_close(&exercise->numbering);
    path_free(&exercise->path);
    maze_free(&exercise->maze);
    *exercise = (struct exercise){0};
}

/* A list tells most when it is long and cells have already left it. 0 if it will not do. */
static int worth_of_moment(const struct scene *scene)
{
    const cell_id cell = scene->now.last.cell;
    const uint32_t size = scene_size(scene);

    if (cell == scene->maze.start || maze_is_goal(&scene->maze, cell) || size == 0 ||
        size >= LIST_BOXES)
        return 0;
    return (int)MIN(scene_pops(scene), TELLING_POPS) * LIST_BOXES + (int)MIN(size, TELLING_SIZE);
}

static void put_star(struct exercise *exercise, const struct scene *scene)
{
    size_t indices[LIST_BOXES];

    exercise->star = scene->now.last.cell;
    exercise->list_size = (int)scene_size(scene);
    for (size_t i = 0; i < LIST_BOXES; i++)
        indices[i] = i;
    if (scene_algorithm(scene)->rank != NULL)
        scene_algorithm(scene)->rank(scene, indices, scene_size(scene));
    for (int i = 0; i < exercise->list_size; i++)
        exercise->list[i] = entry_cell(scene_entry(scene, indices[i]));
}

/* Finds the answers, and what the maze is worth as an exercise: 0 if it is none. */
static bool solve(struct exercise *exercise, const struct run_options *run, int *worth,
                  struct failure *failure)
{
    struct scene *const scene = &exercise->numbering.scene;
    int best_moment = 0;

    *worth = 0;
    if (!numbering_open(&exercise->numbering, NUMBERING_ORDER, &exercise->maze, run, failure))
        return false;
    while (!scene_is_over(scene)) {
        if (!numbering_count(&exercise->numbering, scene->now.visited + 1, NEVER, failure))
            return false;
        if (!scene_is_over(scene) && worth_of_moment(scene) > best_moment) {
            best_moment = worth_of_moment(scene);
            put_star(exercise, scene);
        }
    }
    if (scene->now.outcome != OUTCOME_SOLVED || best_moment == 0)
        return true;
    scene_show_path(scene);
    if (!path_trace(&exercise->path, scene, scene->now.goal, failure))
        return false;

    /* Neither a straight run to the goal nor all wrong turns. */
    const uint64_t on_path = exercise->path.moves + 1;
    const uint64_t balance = MIN(on_path, scene->now.visited - on_path);
    *worth = 2 * best_moment + (int)MIN(balance, TELLING_BALANCE);
    return true;
}

static bool is_new(const struct worksheet *worksheet, const struct maze *maze)
{
    for (int i = 0; i < worksheet->count; i++)
        if (maze_equal(&worksheet->exercises[i].maze, maze))
            return false;
    return true;
}

/* Takes the best of many mazes, as most have no wrong turn near enough to the start. */
static bool add_exercise(struct worksheet *worksheet, struct random *seeds, struct failure *failure)
{
    const int cells = worksheet->recipe.rows * worksheet->recipe.cols;
    const int candidates = MAX(FEWEST_CANDIDATES, CELLS_IN_ALL_CANDIDATES / cells);
    struct exercise best = {0};
    int best_worth = 0;
    bool ok = true;

    for (int i = 0; ok && i < candidates; i++) {
        struct recipe recipe = worksheet->recipe;
        struct exercise candidate = {0};
        int worth = 0;

        recipe.seed = random_next(seeds);
        ok = recipe_make(&recipe, &candidate.maze, NULL, failure) &&
             (!is_new(worksheet, &candidate.maze) ||
              solve(&candidate, &worksheet->run, &worth, failure));
        if (worth > best_worth) {
            exercise_free(&best);
            best = candidate;
            best_worth = worth;
        } else {
            exercise_free(&candidate);
        }
    }
    if (ok && best_worth > 0) {
        worksheet->exercises[worksheet->count++] = best;
        return true;
    }
    exercise_free(&best);
    if (ok && worksheet->count == 0)
        return fail(failure, "such mazes are too plain for the exercises; give a larger --size");
    return ok && fail(failure,
                      "found only %d different maze%s of this kind; give a larger --size or a "
                      "smaller --count",
                      worksheet->count, text_plural((uint64_t)worksheet->count));
}

bool worksheet_make(struct worksheet *worksheet, const struct recipe *recipe,
                    const struct run_options *run, int count, struct failure *failure)
{
    struct random seeds = {recipe->seed};

    *worksheet = (struct worksheet){*recipe, *run, .rule = rule_find(run, failure)};
    if (worksheet->rule == NULL)
        return false;
    if (recipe->rows > WORKSHEET_MOST_ROWS || recipe->cols > WORKSHEET_MOST_COLS)
        return fail(failure, "a maze of %dx%d is too large to write in; the limit is %dx%d",
                    recipe->rows, recipe->cols, WORKSHEET_MOST_ROWS, WORKSHEET_MOST_COLS);
    worksheet->exercises = calloc((size_t)count, sizeof *worksheet->exercises);
    if (worksheet->exercises == NULL)
        return fail_memory(failure);
    while (worksheet->count < count)
        if (!add_exercise(worksheet, &seeds, failure))
            return false;
    return true;
}

void worksheet_free(struct worksheet *worksheet)
{
    for (int i = 0; i < worksheet->count; i++)
        exercise_free(&worksheet->exercises[i]);
    free(worksheet->exercises);
    *worksheet = (struct worksheet){0};
}
