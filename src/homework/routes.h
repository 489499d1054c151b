/*
 * Joins an answer's lists into routes, and keeps those of the highest rank. A route is known by its
 * shape, and a label only ranks it. Walls play no part here: they are for the judge.
 */
#ifndef MAZEWALK_HOMEWORK_ROUTES_H
#define MAZEWALK_HOMEWORK_ROUTES_H

#include "homework/answer.h"

/* A route is "whole" if it leads from the start to a goal, or back. */
enum route_rank {
    RANK_NONE,     /* "Start: (1, 0)", or a list of the cells visited */
    RANK_ASIDE,    /* whole, but labelled as something else */
    RANK_STRAY,    /* very short, or it begins at neither end */
    RANK_FRAGMENT, /* it begins at one end, but jumps or stops short */
    RANK_WHOLE,
    RANK_LABELLED /* "Path: ..." */
};

/*
 * Adds a part for each route that is kept, and returns their rank. Beside a denial, a route that is
 * not whole only shows how far the search got.
 */
enum route_rank routes_read(struct answer *answer, const struct maze *maze, const char *text,
                            bool has_denial);

#endif
