/* Runs the solvers of tests/run/programs, as they are or with a change. */
#ifndef MAZEWALK_TESTS_INFERRED_RUNS_H
#define MAZEWALK_TESTS_INFERRED_RUNS_H

#include <stdbool.h>

#include "support/program.h"

/*
 * Copies a solver and maze.txt to the test's folder, with `old` replaced by `new` unless it is
 * NULL. False if the test is to be skipped, for lack of the language's tools.
 */
bool prepare_solver(const char *name, const char *old, const char *new);

/* `mazewalk run NAME OPTIONS`, with maze.txt as its input. */
struct result run_solver(const char *name, const char *options);

/* The values of some keys of the JSON, with a space after each, and no quotes. */
const char *json_values(const char *json, const char *keys);

#endif
