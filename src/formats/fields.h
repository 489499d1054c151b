/* Cuts a line of a grid into its cells. */
#ifndef MAZEWALK_FORMATS_FIELDS_H
#define MAZEWALK_FORMATS_FIELDS_H

#include "formats/lines.h"

enum {
    PACKED = '\0' /* as a separator: every character is a cell */
};

/* A walk along one line. */
struct fields {
    const char *text; /* of the current cell; an empty field is one space */
    size_t length;
    long column; /* from 1 */

    const char *at, *end;
    long next_column;
    char separator; /* ' ' stands for any run of blanks */
};

/* Brackets around the row, and empty cells after it, are left out unless it is packed. */
struct fields fields_of(const struct lines *line, char separator);

bool fields_next(struct fields *fields);

/* Narrows a value to its plain form: 1.0, 1. and True are all 1. */
void field_simplify(const char **text, size_t *length);

/* Whether this could be one cell: a character or a short number. */
bool field_is_cell(const char *text, size_t length);

#endif
