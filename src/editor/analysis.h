/*
 * Finds whether a drawing is solvable, its shortest path, and its loops and dead ends. The work is
 * done a slice at a time, between frames, so that drawing on a large maze never waits for it.
 */
#ifndef MAZEWALK_EDITOR_ANALYSIS_H
#define MAZEWALK_EDITOR_ANALYSIS_H

#include "editor/undo_operation.h"
#include "maze/search.h"

enum analysis_phase {
    ANALYSIS_STALE,     /* the maze has changed; only `solvability` and `route` are still true */
    ANALYSIS_SEARCHING, /* for the nearest goal */
    ANALYSIS_TRACING,   /* the path back from it */
    ANALYSIS_REACHING,  /* every other cell that can be reached */
    ANALYSIS_COUNTING,
    ANALYSIS_DONE,
    ANALYSIS_OUT_OF_MEMORY
};

enum solvability {
    SOLVABILITY_UNKNOWN,
    SOLVABLE,
    UNSOLVABLE
};

/* All zeros is an analysis that has yet to begin. */
struct analysis {
    enum analysis_phase phase;
    enum solvability solvability;
    bool was_unsolvable; /* at the last time that it was known, which may be some edits ago */

    /* Valid in ANALYSIS_DONE. Only the loops and dead ends that can be reached are counted. */
    uint64_t moves, loops, dead_ends, reached, floor;
    uint64_t open_corners; /* loops that only circle a point, with no wall or rock inside */
    cell_id first_goal;    /* in reading order, or NO_CELL */

    /*
     * If SOLVABLE, a path to a goal, which stays valid through edits that do not touch it. It has a
     * byte for each cell: the low four bits are those of the maze that the path depends on, and the
     * high four are the sides by which it leaves the cell.
     */
    uint8_t *route;

    struct search search;
    uint8_t *next_route; /* being traced */
    cell_id at;          /* how far the tracing or counting has come */
    uint64_t ways;       /* the open sides of all the cells counted so far */
};

/* Works until it is done or the clock passes `deadline`. A classroom maze is always finished. */
void analysis_run(struct analysis *analysis, const struct maze *maze, int64_t deadline);

/* Works until the solvability is known, or memory runs out. */
void analysis_decide(struct analysis *analysis, const struct maze *maze);

/* Whether the maze is known to be solvable, and will still be after these operations. */
bool analysis_route_survives(const struct analysis *analysis, struct change change);

/* Call this after every change to the maze. */
void analysis_note_change(struct analysis *analysis, struct change change);

/* Leaves all zeros. */
void analysis_free(struct analysis *analysis);

static inline bool analysis_is_busy(const struct analysis *analysis)
{
    return analysis->phase < ANALYSIS_DONE;
}

/* Whether the search has been to this cell; false if there is no search of the present maze. */
bool analysis_has_reached(const struct analysis *analysis, cell_id cell);

/* The sides on which a shortest path leaves this cell; none until one is known. */
unsigned analysis_path_joins(const struct analysis *analysis, cell_id cell);

#endif
