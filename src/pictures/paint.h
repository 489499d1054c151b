/* The one routine that draws a maze: for every format, every frame and every page. */
#ifndef MAZEWALK_PICTURES_PAINT_H
#define MAZEWALK_PICTURES_PAINT_H

#include "pictures/symbols.h"
#include "pictures/writer.h"

/*
 * What to draw, and how. The origin is the maze's outer top left corner. Lengths are whole pixels,
 * so that every wall has sharp edges.
 */
struct painting {
    struct subject subject;
    const struct colour *inks;
    int cell;        /* from one cell to the next */
    bool path_only;  /* leave out the other roles */
    bool for_digits; /* keep the middle of each cell clear for a number */
    cell_id star;    /* or NO_CELL */
};

/* The cells from `first` up to and including `last`. */
struct area {
    struct place first, last;
};

/* The thickness of a thin wall; 0 in a block maze. */
static inline int painting_wall(const struct painting *painting)
{
    return painting->subject.maze->style == STYLE_THIN ? MAX((painting->cell + 4) / 10, 1) : 0;
}

/* The side of the floor between a cell's walls. */
static inline int painting_room(const struct painting *painting)
{
    return painting->cell - painting_wall(painting);
}

/* The ink under a role's symbol. With no room for the symbol, colour alone has to show it. */
static inline enum ink painting_tint(const struct painting *painting, enum role role)
{
    return painting_room(painting) < SMALLEST_SYMBOL ? role_inks[role].strong
                                                     : role_inks[role].tint;
}

/* The length of this many cells, with the walls at both ends. */
static inline int64_t painting_span(const struct painting *painting, int cells)
{
    return (int64_t)cells * painting->cell + painting_wall(painting);
}

/* Where the middle of a row or column lies. */
static inline double painting_middle(const struct painting *painting, int index)
{
    return (double)index * painting->cell + (painting->cell + painting_wall(painting)) / 2.0;
}

/* The cells that may show in a rectangle; a row and a column past the last hold the far walls. */
struct area painting_area(const struct painting *painting, struct point low, struct point high);

/* Draws as much as cairo's clip lets show. */
bool paint_maze(cairo_t *cr, const struct painting *painting, const struct progress *progress,
                struct failure *failure);

/* Numbers the rows and columns outside the top left corner, in type of this size. */
void paint_coordinates(cairo_t *cr, const struct painting *painting, double size);

/* Turns a status of cairo's into a failure. */
bool paint_check(cairo_status_t status, struct failure *failure);

/*
 * Fails unless there is memory to spare. Short of it, cairo's scan converter jumps to a place that
 * it never set, and a font that cannot be loaded is left out in silence.
 */
bool paint_check_room(struct failure *failure);

#endif
