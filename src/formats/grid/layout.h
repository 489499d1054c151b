/*
 * Finds the next maze in plain text. A model row is picked: the first line with no words that the
 * line below it matches in shape. It and the rows below it show the separator, the width and the
 * symbols, and by those any line is a row, a note or blank.
 */
#ifndef MAZEWALK_FORMATS_GRID_LAYOUT_H
#define MAZEWALK_FORMATS_GRID_LAYOUT_H

#include "formats/grid/grid.h"

enum {
    SAMPLE_CELLS = 128 /* of a line are enough to tell what it is; widths go no higher */
};

struct grid_layout {
    long first_line; /* of the maze, or 0 if none was found */
    bool is_sure;    /* its model is a row of a maze beyond doubt */
    char separator;
    bool has_index;
    size_t width, rows; /* of the model; how many from there on are as wide */
    struct symbol_table symbols;
    struct roles roles; /* its floor is NO_SYMBOL where spaces are */
    const char *given_walls;
};

enum line_kind {
    LINE_BLANK,
    LINE_NOTE,
    LINE_ROW
};

struct line_shape {
    enum line_kind kind;
    size_t cells, width; /* with and without its trailing spaces */
    size_t walls, floors, spaces, marks, strangers, numbers;
    symbol first, last;
    bool is_as_wide, is_uniform, has_word;
    bool is_heading; /* it numbers or letters the columns */
    bool is_label;   /* a short row of what no maze needs, so a note if it is beyond a solid wall */
    bool has_long_field; /* one that could not be a cell */
};

/* Looks at the lines to come, without using them up. */
void layout_find(struct grid_layout *layout, const struct source *source);

struct line_shape layout_classify(const struct grid_layout *layout, const struct lines *line);

/* Whether text has a word, as against the letters that mazes are made of. */
bool layout_has_word(const char *text, size_t length, const char *given_walls);

#endif
