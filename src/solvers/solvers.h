/* The solvers. */
#ifndef MAZEWALK_SOLVERS_SOLVERS_H
#define MAZEWALK_SOLVERS_SOLVERS_H

#include "engine/scene.h"

/* In the order of their keys; the first is the default. */
extern const struct algorithm *const solvers[];
extern const size_t solver_count;

/* Those that other parts of the program call by name. */
extern const struct algorithm recursive_solver, stack_solver, bfs_solver;

/* NULL if there is none. */
const struct algorithm *solver_with_key(int key);

/* Sets options->algorithm by name, or fails with a list of the names. */
bool solver_choose(struct run_options *options, const char *name, struct failure *failure);

#endif
