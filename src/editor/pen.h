/* Draws lines and rectangles, with no gaps between the points that the mouse reports. */
#ifndef MAZEWALK_EDITOR_PEN_H
#define MAZEWALK_EDITOR_PEN_H

#include "editor/edits.h"

/*
 * In a thin maze, a pen that lays walls goes from post to post, and one that carves from cell to
 * cell. One that begins to carve on a wall is an eraser: it removes every wall that it touches.
 */
struct pen {
    struct document *document;
    enum cell_kind material; /* CELL_ROCK or CELL_FLOOR */
    struct place at, first;
    int pitch;           /* the length of a step, in spots */
    bool skipped_an_end; /* it met the start or a goal, and left it open */
};

/* In all of these, a spot off the maze is taken as the nearest one on it. */
struct pen pen_down(struct document *document, struct place spot, enum cell_kind material);
void pen_move(struct pen *pen, struct place spot);

/* The last move. It draws the thin wall that it ends on, and closes a nearly closed outline. */
void pen_finish(struct pen *pen, struct place spot);

/* Returns the pen that drew it. */
struct pen pen_rectangle(struct document *document, struct place corner,
                         struct place opposite_corner, enum cell_kind material);

#endif
