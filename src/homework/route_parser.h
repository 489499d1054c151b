/*
 * Reads the routes in an answer's text, and keeps those of the highest rank. A route is known by
 * its shape, and a label only ranks it. Walls play no part here: they are for the judge.
 *
 *     text  = { label | list }
 *     list  = cell { cell } | move { move } | a word such as ESEE | arrows to the end of the line
 *     route = list { list that goes on from it }
 *
 * Signs and lone numbers may stand anywhere. A label that ends its line with a colon is a heading:
 * it labels the lines below it that have no words of their own.
 */
#ifndef MAZEWALK_HOMEWORK_ROUTE_PARSER_H
#define MAZEWALK_HOMEWORK_ROUTE_PARSER_H

#include "homework/answer.h"

/* A route is "whole" if it leads from the start to a goal, or back. */
enum route_rank {
    RANK_NONE,     /* "Start: (1, 0)" */
    RANK_ASIDE,    /* whole, but labelled as something else, such as the cells visited */
    RANK_STRAY,    /* very short, or it begins at neither end */
    RANK_FRAGMENT, /* it begins at one end, but jumps or stops short */
    RANK_WHOLE,
    RANK_LABELLED /* "Path: ..." */
};

/* Adds a part for each route that is kept, and returns their rank. None is below `least`. */
enum route_rank routes_read(struct answer *answer, const char *text, enum route_rank least);

/* The rank of a whole route that has this line for its label. */
enum route_rank rank_of_label(const char *line);

#endif
