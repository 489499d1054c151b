/* Holds a trace against the events of one of our solvers. */
#ifndef MAZEWALK_HOMEWORK_LIKENESS_H
#define MAZEWALK_HOMEWORK_LIKENESS_H

#include "homework/script.h"

struct likeness {
    bool is_same;
    enum outcome outcome;    /* if it is the same: how the solver ends... */
    int64_t moves;           /* ...and the length of its path, or -1 */
    size_t step;             /* if not: the first that differs, from 1... */
    char why[SENTENCE_SIZE]; /* ...and how */
};

/* A pop is as good as a return. A trace may leave out all the last returns, or all own events. */
bool likeness_measure(struct likeness *likeness, const struct maze *maze,
                      const struct script *script, const struct run_options *solver,
                      struct failure *failure);

/*
 * Looks for a solver, with any order, that makes this very trace. Only those are tried whose list
 * is neither a plain stack nor a plain queue.
 */
bool likeness_find_solver(struct likeness *likeness, const struct maze *maze,
                          const struct script *script, struct run_options *solver,
                          struct failure *failure);

/* The length of the path to a scene's goal, by its links. */
int64_t moves_to_goal(const struct scene *scene);

#endif
