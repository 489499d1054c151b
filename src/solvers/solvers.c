#include "solvers/solvers.h"

#include <strings.h>

#include "base/text.h"
#include "explain/narration.h"

extern const struct algorithm mouse_solver, wall_solver, astar_solver, tremaux_solver, fill_solver,
    greedy_solver;

const struct algorithm *const solvers[] = {
    &recursive_solver, &stack_solver,   &bfs_solver,  &mouse_solver,  &wall_solver,
    &astar_solver,     &tremaux_solver, &fill_solver, &greedy_solver,
};

const size_t solver_count = COUNT_OF(solvers);

const struct algorithm *solver_with_key(int key)
{
    for (size_t i = 0; i < solver_count; i++)
        if (solvers[i]->key == key)
            return solvers[i];
    return NULL;
}

bool solver_choose(struct run_options *options, const char *name, struct failure *failure)
{
    char names[SENTENCE_SIZE] = "";

    for (size_t i = 0; i < solver_count; i++) {
        if (strcasecmp(name, solvers[i]->name) == 0) {
            options->algorithm = solvers[i];
            return true;
        }
        text_append(names, sizeof names, "%s%s", i > 0 ? ", " : "", solvers[i]->name);
    }
    return fail(failure, "there is no solver '%s'; there are %s", name, names);
}
