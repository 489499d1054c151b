/*
 * What a drawing is like as a maze. It is found out a little at a time, by the same breadth-first
 * search that the class watches, so that it never holds up the pen.
 */
#ifndef MAZEWALK_EDITOR_SURVEY_H
#define MAZEWALK_EDITOR_SURVEY_H

#include "editor/script.h"
#include "engine/scene.h"

enum survey_phase {
    SURVEY_STALE,     /* nothing but the verdict and the route is about the present maze */
    SURVEY_SEARCHING, /* for the nearest goal */
    SURVEY_TRACING,   /* the way back from it */
    SURVEY_SPREADING, /* to all else that can be reached */
    SURVEY_COUNTING,
    SURVEY_DONE,
    SURVEY_STARVED /* out of memory */
};

enum verdict {
    VERDICT_UNKNOWN,
    VERDICT_SOLVABLE,
    VERDICT_NO_PATH
};

/* All zeros is a survey that has yet to begin. */
struct survey {
    enum survey_phase phase;
    enum verdict verdict;
    bool was_cut; /* the latest verdict, on this maze or an earlier one, was VERDICT_NO_PATH */

    /* Once it is done. Loops and dead ends are those that can be reached. */
    uint64_t moves, loops, dead_ends, reached, floor;
    cell_id first_goal; /* in reading order, or NO_CELL */

    /*
     * With VERDICT_SOLVABLE, a way to a goal. It outlives the edits that do not touch it. For each
     * cell, the low half of a byte has the maze's bits that it relies on, and the high its joins.
     */
    uint8_t *route;

    struct scene scene;
    uint8_t *next_route; /* being traced */
    cell_id at;          /* how far the tracing or counting has come */
    uint64_t ways;       /* out of all the cells counted so far */
};

/* Works until it is done or the clock passes `deadline`. A classroom maze is always finished. */
void survey_run(struct survey *survey, const struct maze *maze, int64_t deadline);

/* Works until there is a verdict, or memory runs out. */
void survey_decide(struct survey *survey, const struct maze *maze);

/* Whether the maze is known to be solvable, and will still be after these operations. */
bool survey_route_survives(const struct survey *survey, struct script script);

/* To be told of every change to the maze. */
void survey_notice(struct survey *survey, struct script script);

/* Leaves all zeros. */
void survey_free(struct survey *survey);

static inline bool survey_is_busy(const struct survey *survey)
{
    return survey->phase < SURVEY_DONE;
}

/* Whether the search has been to this cell; false if there is no search of the present maze. */
bool survey_has_reached(const struct survey *survey, cell_id cell);

/* The sides on which a shortest path leaves this cell; none until one is known. */
unsigned survey_path_joins(const struct survey *survey, cell_id cell);

#endif
