/* Finds where a search stopped because it was done, as opposed to running out of cells. */
#ifndef MAZEWALK_RUN_INFER_EARLY_EXIT_H
#define MAZEWALK_RUN_INFER_EARLY_EXIT_H

#include "run/infer/search_on_maze.h"

struct early_exit {
    uint32_t push; /* that was being visited, or NO_STEP if the search did not stop */
    uint32_t call;
    uint32_t since; /* the event at which it took up that cell, or came back to it */
    uint32_t test;  /* that of the line which decided it, as near as can be told */
    cell_id goal;   /* if that is known to be a neighbour; else NO_CELL */
};

struct early_exit early_exit_find(struct search_on_maze *search);

#endif
