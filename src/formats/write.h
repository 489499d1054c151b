/* Writes a maze in the program's own format, or in one that other programs read. */
#ifndef MAZEWALK_FORMATS_WRITE_H
#define MAZEWALK_FORMATS_WRITE_H

#include <stdio.h>

#include "formats/read.h"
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

/* Fails, listing the names for --to, unless this is one. */
bool maze_check_write_format(const char *format, struct failure *failure);

/* The names for --to, in turn from 0; NULL after the last. */
const char *maze_write_format(size_t index);

/*
 * The name for --to that writes this maze, edited or not, in the family and symbols in which it was
 * read, such that it reads back the same with no options. NULL if there is none.
 */
const char *maze_format_as_read(const struct maze *maze, const struct reading *reading);

#endif
