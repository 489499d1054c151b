/* Thin walls drawn in text on a regular lattice: +--+, o---o and box drawing, line by line. */
#ifndef MAZEWALK_FORMATS_THIN_LATTICE_H
#define MAZEWALK_FORMATS_THIN_LATTICE_H

#include "formats/reader.h"
#include "formats/symbols.h"

struct lattice {
    struct source *source;
    struct cell_rows *cells; /* the source's */
    struct symbol_table symbols;
    size_t indent, cols;
    size_t cell_width, cell_height; /* from post to post */
    char post;                      /* the usual one */
    size_t lines;                   /* how many have been added */
    /* Called for what is in a cell or a gap of the border, other than a blank or a dot. */
    bool (*mark)(struct lattice *lattice, struct place cell, symbol mark,
                 struct text_place position);
    void *owner;
    char blank;         /* a character that is blank on the walls' lines, besides a space */
    const char *advice; /* ends the message about a character out of place */
};

/* The directions in which a character draws a line from its middle. */
unsigned lattice_arms(const char *character, size_t length);

bool lattice_is_post(char character);

/* Adds the source's current line, which it leaves at a byte a column. */
bool lattice_add_line(struct lattice *lattice);

/* Makes the maze of the rows that have their lower walls. */
bool lattice_finish(struct lattice *lattice);

/* For others' drawings: has `add_lines` fill a measured lattice, then reads its marks. */
bool drawing_read(struct lattice *lattice, bool (*add_lines)(struct lattice *lattice));

/* The greatest step that reaches from `from` to `to`, and divides `step`; 0 is no step yet. */
size_t common_step(size_t step, size_t from, size_t to);

#endif
