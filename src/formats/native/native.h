/* What the reader and the writer of the program's own format share. */
#ifndef MAZEWALK_FORMATS_NATIVE_NATIVE_H
#define MAZEWALK_FORMATS_NATIVE_NATIVE_H

#include "formats/reader.h"
#include "formats/symbol_table.h"

enum {
    NATIVE_VERSION = 1
};

/* What the header lines say about the picture. */
struct native_header {
    bool has_style, has_size;
    enum maze_style style;
    size_t rows, cols;
};

/* The version that a line such as "; mazewalk 1" states, or -1 for any other line. */
int64_t native_version(const struct lines *line);

/* Takes in the current line, which begins with ';'. What is not structure, the maze keeps. */
bool native_read_header(struct source *source, struct native_header *header);

void native_write_header(FILE *out, const struct maze *maze);

#endif
