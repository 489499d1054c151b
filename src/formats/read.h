/* Reads a maze in any of the formats of mazewalk(5). */
#ifndef MAZEWALK_FORMATS_READ_H
#define MAZEWALK_FORMATS_READ_H

#include <stdio.h>

#include "maze/maze.h"

/* What overrides the reading. All zeros overrides nothing. */
struct read_options {
    const char *format; /* --format */
    const char *wall;   /* --wall */
    uint64_t nth;       /* --nth, from 1 */
    struct place start;
    const struct place *goals;
    size_t goal_count;
    bool has_start, edge_goal;
};

/* How a file was understood. */
struct reading {
    const char *format;     /* its name for --format; "mazewalk" is the program's own */
    char assumed[200];      /* "1 is wall; start and goal from the two gaps", or empty */
    const char *written_as; /* the name for --to that writes such a file, or NULL; see write.h */
};

/*
 * `name` lends only its ending. The maze has a start; in the program's own format it may have no
 * goal yet. After a failure there is nothing to free.
 */
bool maze_read(FILE *in, const char *name, const struct read_options *options, struct maze *maze,
               struct reading *reading, struct failure *failure);

/* The same from a path, where "-" is standard input. */
bool maze_load(const char *path, const struct read_options *options, struct maze *maze,
               struct reading *reading, struct failure *failure);

/* The names for --format, in turn from 0; NULL after the last. */
const char *maze_read_format(size_t index);

#endif
