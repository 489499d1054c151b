/* Runs of solvers, for tests. */
#ifndef MAZEWALK_TESTS_RUNS_H
#define MAZEWALK_TESTS_RUNS_H

#include "engine/timeline.h"

/* From a solver's name and its options, as in "recursive order=WSEN unmark". */
struct run_options options_from(const char *words);

struct scene open_run(const struct maze *maze, const char *words);

/* The same as `solve` opens it, with the marks in the maze's own bytes. */
struct scene open_run_in_place(struct maze *maze, const char *words);

/* The first of these, run to its end. */
struct scene finish_run(const struct maze *maze, const char *words);

struct timeline *open_timeline(const struct maze *maze, const char *words);

/* False, with no step taken, once the run is over. */
bool take_step(struct scene *scene);

void seek(struct timeline *timeline, uint64_t step);

/* The moves of a solved run's path; -1 unless it is legal, simple, and ends on a goal. */
int legal_moves(const struct scene *scene);

/* Changes with anything that a reader of the scene could see. */
uint64_t scene_digest(const struct scene *scene);

#endif
