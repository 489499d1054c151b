/*
 * Works out the simple expressions by which programs give a goal, such as `len(maze[0]) - 1`,
 * `end.x` or `N - 1`: integers, variables and their parts, lengths, macros, sums and differences.
 */
#ifndef MAZEWALK_RUN_INFER_EXPRESSION_H
#define MAZEWALK_RUN_INFER_EXPRESSION_H

#include "run/record/recording.h"

/* Set the first three. */
struct expression_reader {
    const struct recording *recording;
    uint32_t event; /* whose call has the variables */
    const char *at; /* moves on past what is read */
    int depth;
};

/* An absent value if the text is no such expression. */
struct value expression_read(struct expression_reader *reader);

/* Passes blanks, and then this text if it is next. */
bool expression_skip(struct expression_reader *reader, const char *text);

#endif
