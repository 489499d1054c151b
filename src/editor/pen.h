/* Lines without gaps, however far apart the points that they are drawn through. */
#ifndef MAZEWALK_EDITOR_PEN_H
#define MAZEWALK_EDITOR_PEN_H

#include "editor/draft.h"

/*
 * In a thin maze, a pen that lays walls goes from post to post, and one that carves from cell to
 * cell. One put down on a wall to carve is an eraser, which takes away whatever it touches.
 */
struct pen {
    struct document *document;
    enum cell_kind ink; /* CELL_ROCK or CELL_FLOOR */
    struct place at, first;
    int pitch;   /* the spots to a step */
    bool spared; /* it has gone around the start or a goal */
};

/* A spot off the maze stands for the nearest on it, in all of these. */
struct pen pen_down(struct document *document, struct place spot, enum cell_kind ink);
void pen_move(struct pen *pen, struct place spot);

/* The same, and it reaches a thin side, or closes an outline, that it would stop just short of. */
void pen_finish(struct pen *pen, struct place spot);

/* Returns the pen that drew it. */
struct pen pen_rectangle(struct document *document, struct place corner,
                         struct place opposite_corner, enum cell_kind ink);

#endif
