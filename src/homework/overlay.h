/*
 * Lays the maze over lines of text. The maze is known, so no symbol's meaning is guessed: the lines
 * are a drawing of it if no symbol stands both on its walls and on its floor. A drawing of the path
 * alone is the exception. It has one symbol, its background, for walls and bare floor alike.
 */
#ifndef MAZEWALK_HOMEWORK_OVERLAY_H
#define MAZEWALK_HOMEWORK_OVERLAY_H

#include "maze/maze.h"

/* From the least to the most like an answer. */
enum drawing_kind {
    DRAWING_NONE,
    DRAWING_UNKNOWN, /* a picture that could not be laid over the maze */
    DRAWING_PLAIN,   /* all its floor looks alike, as when a program echoes its input */
    DRAWING_ASIDE,   /* marked, but labelled as something else, such as the cells visited */
    DRAWING_ALTERED, /* it has the maze's size, but a few walls differ */
    DRAWING_MARKED
};

enum {
    DRAWN_SYMBOLS = 256
};

/* What floor is drawn with, the likeliest first. */
#define FLOOR_SYMBOLS " -_01.O"

struct answer_drawing {
    enum drawing_kind kind;
    uint8_t *symbols;            /* a byte for each cell, laid out as the maze's are */
    bool present[DRAWN_SYMBOLS]; /* on floor other than the start and the goals */
    int kinds;                   /* how many are */
    uint8_t background;          /* or 0 */
    cell_id altered;             /* a cell that differs */
    unsigned topics;             /* of the line above it; see lists.h */
};

struct drawing_layout {
    char separator; /* as in formats/grid/lexer.h */
    size_t width;   /* of a cell, in characters or fields */
    enum {
        FLUSH,
        INDENTED,
        FRAMED /* by one more cell on each side */
    } margin;
    enum maze_style style; /* with thin walls, the width is found from the top line */
};

struct drawing_overlay {
    const struct maze *maze;
    cell_id goal;    /* any one */
    const char *end; /* of the lines, each of which ends with a zero byte */
    uint8_t *symbols;
    uint64_t effort;  /* roughly, the bytes looked at */
    bool has_skipped; /* a blank line, in the last try */
};

/*
 * Tries the lines from this one, which may have a blank line after each. If they fit, it fills in
 * the drawing, with the overlay's symbols, and returns their end; else NULL.
 */
char *overlay_fit(struct drawing_overlay *overlay, struct drawing_layout layout, char *line,
                  bool is_double_spaced, struct answer_drawing *drawing);

/* Whether a line has three letters in a row, not all of which are used for walls and marks. */
bool line_has_words(const char *line);

#endif
