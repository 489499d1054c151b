/* Chooses the search from all that moves like one: a generator, a printer, a path's rebuilder. */
#ifndef MAZEWALK_RUN_INFER_BEST_SEARCH_H
#define MAZEWALK_RUN_INFER_BEST_SEARCH_H

#include "run/infer/cell_aliases.h"
#include "run/infer/maze_in_file.h"

struct best_search {
    const struct maze_file *file; /* set this, and leave the rest zero */

    struct candidate candidate; /* has no steps if there is no search */
    struct touched_cells touched;
    struct cell_aliases names;
    struct maze_fit fit;
    bool explores;     /* it went two ways from some cell, or could have */
    bool is_cut_short; /* the run failed in it, or would never have ended */
    bool has_partner;  /* a search from another cell took turns with it */
    struct choices functions;
};

/* Fails only for lack of memory. Free the choice in either case. */
bool best_search_find(struct best_search *choice, const struct recording *recording,
                      const struct inference_hints *hints);

/* Whether it may only be following a path that something else found. */
bool best_search_may_retrace(const struct best_search *choice);

void best_search_free(struct best_search *choice);

#endif
