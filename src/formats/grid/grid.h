/*
 * Character grids and matrices. triage.c tells the rows from the text around them. Their cells are
 * gathered as symbols (rows.c), from lines (grid.c) or from nested lists (brackets.c). Only then
 * does dialect.c say what the symbols mean, and trim.c drop the spaces that are not floor.
 */
#ifndef MAZEWALK_FORMATS_GRID_GRID_H
#define MAZEWALK_FORMATS_GRID_GRID_H

#include "formats/reader.h"
#include "formats/symbols.h"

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

struct dialect {
    const char *walls;  /* any of these; the commonest dialect's win */
    const char *floors; /* besides a space */
    const char *goals;
    symbol start; /* the dialect applies only where this occurs; NO_SYMBOL for the usual marks */
};

struct grid {
    struct source *source;
    struct sheet *sheet; /* the source's */
    struct census census;
    const struct dialect *dialect; /* NULL to choose by the symbols */
    char separator;                /* of the cells on a line, or PACKED */
    bool is_exact;                 /* quotes or a header leave no doubt where the rows end */
    symbol wall, floor;            /* the likely ones, for speed alone */
    size_t tabs;                   /* that indent the first row */
    size_t shortest;               /* row, in cells */
    size_t first_width;            /* of the first row, less its trailing spaces */
    struct spot ragged;            /* where the first row of another width ends */
    long first_line;
};

void grid_init(struct grid *grid, struct source *source);

/* Adds a row of symbols that have been counted. */
bool grid_add_row(struct grid *grid, const symbol *row, size_t count, struct spot end);

/*
 * Copies to `row`, and counts, the run of plain wall and floor that a walk has reached. Nearly all
 * of a large maze goes this way. Returns how many cells.
 */
size_t grid_take_plain_cells(struct grid *grid, struct fields *fields, symbol *row);

/* Adds the source's current line, which it changes, as a row. */
bool grid_add_line(struct grid *grid);

/* Adds the last row again for each of the repeats that the source has, and passes over them. */
bool grid_repeat_row(struct grid *grid, size_t repeats);

/* Fills in the walls and floors of the dialect that these symbols suggest, and returns it. */
const struct dialect *dialect_choose(const struct grid *grid, struct legend *legend);

/* Drops the spaces that lie around and between the cells, rather than being floor. */
bool grid_trim(struct grid *grid, const struct legend *legend);

/* Makes the maze. */
bool grid_interpret(struct grid *grid);

/* The lines and place in the head of the file of a list of rows. */
struct brackets {
    long first_line, last_line;
    size_t offset; /* of its opening bracket in the first line */
    bool has_rival;
    long twin_line; /* where another just as large begins, or 0 */
};

bool brackets_find(const struct source *source, struct brackets *brackets);
bool brackets_read(struct grid *grid, const struct brackets *brackets);

#endif
