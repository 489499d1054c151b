/* What the commands that run a solver have in common. */
#ifndef MAZEWALK_CLI_SOLVE_H
#define MAZEWALK_CLI_SOLVE_H

#include "cli/request.h"
#include "engine/scene.h"

/* request_load, which also refuses a maze that has no goal yet. */
bool solve_load(const struct request *request, const char *path, struct maze *maze,
                struct reading *reading);

/* Solves a maze that was not read from a file, as `solve` would, and uses up its cells. */
enum status solve_new_maze(const struct request *request, struct maze *maze);

static inline enum status solve_status(const struct scene *scene)
{
    return scene->now.outcome == OUTCOME_SOLVED ? STATUS_DONE : STATUS_NO_ROUTE;
}

#endif
