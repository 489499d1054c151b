/* Takes a search's maze from a file, or failing all else from the cells that it visited. */
#ifndef MAZEWALK_RUN_INFER_MAZE_IN_FILE_H
#define MAZEWALK_RUN_INFER_MAZE_IN_FILE_H

#include "run/infer/maze_fit.h"

struct maze_file {
    const char *path; /* NULL if there is none */
    struct maze maze;
};

/* Reads --maze, which must be readable; or else the first of the arguments that is a maze file. */
bool maze_file_open(struct maze_file *file, char *const *arguments,
                    const struct inference_hints *hints, struct failure *failure);

/* Replaces the fit if the file does better. Fails only for lack of memory. */
bool maze_in_file(struct maze_fit *fit, const struct maze_file *file,
                  const struct inference_hints *hints, const struct candidate *candidate,
                  const struct touched_cells *touched);

/* Gives a fit of no quality a maze, whose floor is the cells that were visited. */
bool maze_of_touched_cells(struct maze_fit *fit, const struct inference_hints *hints,
                           const struct candidate *candidate, const struct touched_cells *touched,
                           struct failure *failure);

#endif
