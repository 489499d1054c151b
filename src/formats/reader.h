/* What the readers of the formats share. A new format is a `struct reader` and a row in read.c. */
#ifndef MAZEWALK_FORMATS_READER_H
#define MAZEWALK_FORMATS_READER_H

#include "formats/lines.h"
#include "formats/read.h"

/* Where a family of files has its start and goal when nothing shows them. */
enum convention {
    FIRST_TO_LAST,
    LAST_TO_FIRST,
    CORNER_TO_CENTRE,
    NOTHING_ASSUMED
};

enum {
    LINE_SLACK = 1024 /* bytes that a line may have beyond its cells */
};

/* A file that is being read. */
struct source {
    struct lines lines;
    const char *ending; /* of its name: ".map", or "" */
    size_t size;        /* in bytes, or 0 if unknown */
    const struct read_options *options;
    struct maze *maze;
    struct reading *reading;
    struct failure *failure;
    enum convention convention;
    size_t skipped_lines, skipped_bytes;
    bool has_notes; /* some text was no part of the maze */
};

struct reader {
    const char *name;
    /* Whether the head of the file is in this format. */
    bool (*claims)(const struct source *source);
    /* Makes the maze, with the ends that the file states or marks. The caller frees it. */
    bool (*read)(struct source *source);
    /* Its claim could be a grid's too, so --wall, which is for grids, overrules it. */
    bool yields_to_wall;
};

extern const struct reader native_reader, png_reader, maz_reader, num_reader, pyamaze_reader,
    hex_reader, movingai_reader, drawn_reader, underscore_reader, grid_reader;

/* Adds a few words to what the reading assumed. */
void source_assume(struct source *source, const char *format, ...) PRINTF_LIKE(2);

/* Passes over the current line as no part of the maze. Fails when there is no end of such lines. */
bool source_skip(struct source *source);

/* Passes over the lines before this one. */
bool source_skip_to(struct source *source, long line);

/* Gives a failure that has no place the current line. Always false. */
bool source_blame_line(struct source *source);

/* Refuses the file at a column of the current line. */
#define source_fail(source, column, ...)                                                           \
    fail_at((source)->failure, (source)->lines.number, (long)(column), __VA_ARGS__)

/*
 * Reads a line that has up to `most` whole numbers and, around them, only blanks and the characters
 * of `punctuation`. Returns how many, or -1 for any other line. Huge ones are kept over any limit.
 */
int line_numbers(const char *text, size_t length, const char *punctuation, int64_t *numbers,
                 int most);

#endif
