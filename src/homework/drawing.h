/*
 * Finds a drawing of the maze among an answer's lines. The maze is known, so nothing is guessed:
 * lines are a drawing of it if no symbol stands both on its walls and on its floor.
 */
#ifndef MAZEWALK_HOMEWORK_DRAWING_H
#define MAZEWALK_HOMEWORK_DRAWING_H

#include "maze/maze.h"

/* From the least to the most like an answer. */
enum drawing_kind {
    DRAWING_NONE,
    DRAWING_UNKNOWN, /* a picture that could not be laid over the maze */
    DRAWING_PLAIN,   /* all its floor looks alike, as when a program echoes its input */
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
    uint8_t *symbols;   /* a byte for each cell, laid out as the maze's are */
    uint8_t background; /* if not 0, this stands for walls and bare floor alike */
    cell_id altered;    /* a cell that differs */
    unsigned topics;    /* of the line above it; see lists.h */
};

/*
 * Looks through `size` bytes of lines that end with zero bytes, and overwrites those of any
 * picture. Of several drawings it keeps the last of the best kind. False if memory runs out. The
 * caller frees `symbols` in either case.
 */
bool drawing_find(struct answer_drawing *drawing, const struct maze *maze, char *text, size_t size);

/* Notes which symbols stand on open cells other than the start and the goals. Returns how many. */
int drawing_list_symbols(const struct answer_drawing *drawing, const struct maze *maze,
                         bool present[DRAWN_SYMBOLS]);

#endif
