/* Tells the rows of a grid from the titles, size lines and notes around it. */
#ifndef MAZEWALK_FORMATS_GRID_TRIAGE_H
#define MAZEWALK_FORMATS_GRID_TRIAGE_H

#include "formats/grid/grid.h"

enum {
    SAMPLE_BYTES = 512 /* of a line are enough to tell what kind it is */
};

/* What the head of the file shows. */
struct triage {
    struct roles roles;
    size_t width;    /* of most rows */
    long first_line; /* of the maze, or 0 if none was found */
    long rows;       /* that follow one another from there */
    bool is_double_spaced, touches_title;
};

enum verdict {
    LINE_BLANK,
    LINE_NOTE,
    LINE_DOUBTFUL, /* a row if it touches one, mistyped or not */
    LINE_ROW
};

/* What one line is made of. */
struct profile {
    enum verdict verdict;
    bool is_prose;
    size_t cells, width; /* with and without its trailing spaces */
    size_t walls, floors, spaces, marks, strangers;
    size_t letters;     /* among the strangers */
    size_t odd_floors;  /* among the floors: not the commonest */
    symbol first, last; /* that are not spaces */
};

/* Also sets the grid's separator, and its likely wall and floor. */
void triage_head(struct grid *grid, struct triage *triage);

struct profile triage_line(const struct grid *grid, const struct triage *triage,
                           const struct lines *line);

/* `cells` are the letters that may be wall or floor. */
bool prose_has_word(const struct lines *line, const char *cells);

#endif
