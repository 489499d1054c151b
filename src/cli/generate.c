#include "cli/generate.h"

#include <inttypes.h>
#include <string.h>

#include "cli/report.h"
#include "formats/write.h"

bool generate_recipe(const struct request *request, struct recipe *recipe, struct failure *failure)
{
    const enum maze_style default_style = recipe->style;

    for (int id = 0; id < OPTIONS; id++)
        if (option_table[id].group == GROUP_MAKE && request_has(request, id) &&
            !recipe_set(recipe, option_table[id].name, request->values[id], failure))
            return false;
    recipe->seed = request->run.seed;
    if (!request_has(request, OPTION_SIZE)) {
        const enum maze_style style = recipe->style;

        recipe->style = default_style;
        recipe_restyle(recipe, style);
        if (recipe->shape != NULL)
            recipe->rows = recipe->cols = 0;
    }
    return true;
}

bool generate_maze(const struct recipe *recipe, struct maze *maze, struct failure *failure)
{
    struct meter meter;

    meter_begin(&meter, "building");
    const bool done = recipe_make(recipe, maze, &meter.progress, failure);
    meter_end(&meter);
    return done;
}

static enum status run(const struct request *request)
{
    const char *const path = request->values[OPTION_OUTPUT];
    const char *const format =
        request_has(request, OPTION_TO) ? request->values[OPTION_TO] : "mazewalk";
    struct recipe recipe = recipe_default(0);
    struct failure failure;
    struct writing writing;
    struct maze maze;

    if (!request_check_target(request, format, &failure) ||
        !generate_recipe(request, &recipe, &failure) || !generate_maze(&recipe, &maze, &failure))
        return report_failure(NULL, &failure);

    const bool saved = maze_save(path, &maze, format, &writing, &failure);
    maze_free(&maze);
    if (!saved)
        return report_failure(path, &failure);
    if (strcmp(format, "mazewalk") != 0 && !request_has(request, OPTION_SEED))
        report_note("seed %" PRIu64, recipe.seed);
    return STATUS_DONE;
}

const struct command generate_command = {
    .name = "generate",
    .operands = "",
    .summary = "print a new maze",
    .groups = GROUP_MAKE | GROUP_SEED | GROUP_OUTPUT | GROUP_CONVERT,
    .least = 0,
    .most = 0,
    .run = run,
};
