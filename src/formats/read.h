/* Reads a maze in any of the formats of mazewalk(5). */
#ifndef MAZEWALK_FORMATS_READ_H
#define MAZEWALK_FORMATS_READ_H

#include <stdio.h>

#include "formats/read_options.h"

/*
 * `name` is not opened. The maze has a start; in the program's own format it may have no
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
