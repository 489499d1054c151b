/* Cuts one line of a grid into its cells. It allocates nothing, and cannot fail. */
#ifndef MAZEWALK_FORMATS_GRID_ROW_LEXER_H
#define MAZEWALK_FORMATS_GRID_ROW_LEXER_H

#include <stdbool.h>
#include <stddef.h>

enum {
    PACKED = '\0' /* as a separator: every character is a cell */
};

struct row_lexer {
    /* The current cell, with no quotes and in its plain form. An empty one is a space. */
    const char *text;
    size_t length;
    long column; /* from 1, in characters */

    const char *at, *end;
    long next_column;
    char separator; /* ',', ';', '\t', PACKED, or ' ' for any run of blanks */
};

/* Leaves out the quotes around a packed row, and the brackets and last empty cells of any other. */
struct row_lexer lexer_open(const char *line, size_t length, char separator);

/* False when the row has no more cells. */
bool lexer_next(struct row_lexer *lexer);

/* Narrows a value to its plain form: 1.0, 1. and True are all 1. */
void lexer_simplify(const char **text, size_t *length);

/* Whether this could be one cell: a character or a short whole number. */
bool lexer_is_cell(const char *text, size_t length);

#endif
