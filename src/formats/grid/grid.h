/*
 * Character grids and matrices. triage.c tells the rows from the text around them. Their cells are
 * gathered as symbols (rows.c), from lines (grid.c) or from nested lists (brackets.c). Only then
 * does dialect.c say what the symbols mean, and trim.c drop the spaces that are not floor.
 */
#ifndef MAZEWALK_FORMATS_GRID_GRID_H
#define MAZEWALK_FORMATS_GRID_GRID_H

#include "formats/grid/lexer.h"
#include "formats/reader.h"
#include "formats/symbols.h"

struct dialect {
    const char *walls;  /* any of these; the commonest dialect's win */
    const char *floors; /* besides a space */
    const char *goals;
    symbol start; /* the dialect applies only where this occurs; NO_SYMBOL for the usual marks */
};

struct grid {
    struct source *source;
    struct cell_rows *cells; /* the source's */
    struct symbol_table symbols;
    const struct dialect *dialect; /* NULL to choose by the symbols */
    char separator;                /* of the cells on a line, or PACKED */
    bool is_exact;                 /* quotes or a header leave no doubt where the rows end */
    symbol wall, floor;            /* the likely ones, for speed alone */
    size_t tabs;                   /* that indent the first row */
    size_t shortest;               /* row, in cells */
    size_t first_width;            /* of the first row, less its trailing spaces */
    struct text_place ragged;      /* where the first row of another width ends */
    long first_line;
};

void grid_init(struct grid *grid, struct source *source);

/* Adds a row of symbols that have been counted. */
bool grid_add_row(struct grid *grid, const symbol *row, size_t count, struct text_place end);

/*
 * Copies to `row`, and counts, the run of plain wall and floor that a walk has reached. Nearly all
 * of a large maze goes this way. Returns how many cells.
 */
size_t grid_take_plain_cells(struct grid *grid, struct row_lexer *fields, symbol *row);

/* Adds the source's current line, which it changes, as a row. */
bool grid_add_line(struct grid *grid);

/* Adds the last row again for each of the repeats that the source has, and passes over them. */
bool grid_repeat_row(struct grid *grid, size_t repeats);

/* Fills in the walls and floors of the dialect that these symbols suggest, and returns it. */
const struct dialect *dialect_choose(const struct grid *grid, struct roles *roles);

/* Drops the spaces that lie around and between the cells, rather than being floor. */
bool grid_trim(struct grid *grid, const struct roles *roles);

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
