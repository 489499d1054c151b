/*
 * The other names that a search has for its cell: `ny, nx` for the next one, or the parameters of a
 * helper that tests it. The grid is often indexed only by those.
 */
#ifndef MAZEWALK_RUN_INFER_CELL_ALIASES_H
#define MAZEWALK_RUN_INFER_CELL_ALIASES_H

#include "run/infer/candidate.h"

enum {
    MOST_CELL_ALIASES = 12
};

struct cell_aliases {
    struct {
        uint32_t function;
        char halves[2][INFERRED_NAME_SIZE];
    } names[MOST_CELL_ALIASES];
    int count;
};

/* The candidate's own come first. */
void cell_aliases_list(struct cell_aliases *list, const struct recording *recording,
                       const struct candidate *candidate);

/* How often the source indexes a grid by any of them, with half `row` first. NULL is any grid. */
int cell_aliases_count_subscripts(const struct cell_aliases *list,
                                  const struct recording *recording, const char *grid, int row);

#endif
