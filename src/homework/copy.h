/*
 * Finds a copy of the maze among an answer's lines. The maze is known, so nothing is guessed: the
 * lines are a copy if one symbol stands on all of its walls and nowhere else.
 */
#ifndef MAZEWALK_HOMEWORK_COPY_H
#define MAZEWALK_HOMEWORK_COPY_H

#include "maze/maze.h"

enum copy_kind {
    COPY_NONE,
    COPY_UNLIKE, /* a picture, but not of this maze */
    COPY_PLAIN,  /* all its floor looks alike, as when a program echoes its input */
    COPY_MARKED
};

enum {
    COPY_ARROW = '^', /* stands for every arrow on a cell */
    COPY_SYMBOLS = 256
};

/* What floor is drawn with, the likeliest first. */
#define COPY_FLOORS " -_01.O"

struct copy {
    enum copy_kind kind;
    const struct maze *maze;
    uint8_t *symbols; /* for each cell, laid out as the maze's are */
    bool is_matrix;   /* 1 on the path, and 0 on walls and floor alike */
    cell_id misfit;   /* COPY_UNLIKE: the first cell that differs, or NO_CELL if its size does */
};

/*
 * Looks through `size` bytes of lines that end with zero bytes, and blanks those of any picture.
 * Of several copies it keeps the last that is marked. Call copy_free whatever it returns.
 */
bool copy_find(struct copy *copy, const struct maze *maze, char *text, size_t size,
               struct failure *failure);
void copy_free(struct copy *copy);

/* Which symbols stand on open cells other than the start and the goals. Returns how many. */
int copy_list_symbols(const struct copy *copy, bool present[COPY_SYMBOLS]);

#endif
