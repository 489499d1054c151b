/* Writes a maze in the program's own format, or in one that other programs read. */
#ifndef MAZEWALK_FORMATS_WRITE_H
#define MAZEWALK_FORMATS_WRITE_H

#include <stdio.h>

#include "maze/maze.h"

/* What the format could not hold. */
struct writing {
    char lost[200]; /* "the title is left out", or empty */
};

/* `format` is a name for --to. Errors of the stream are left for its owner to find. */
bool maze_write(FILE *out, const struct maze *maze, const char *format, struct writing *writing,
                struct failure *failure);

/* The same to a path, whole or not at all; NULL or "-" is standard output. */
bool maze_save(const char *path, const struct maze *maze, const char *format,
               struct writing *writing, struct failure *failure);

#endif
