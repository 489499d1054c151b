/* Which cell, wall or corner the pointer means. A thin wall is too narrow to be hit exactly. */
#ifndef MAZEWALK_UI_EDIT_MOUSE_AIM_H
#define MAZEWALK_UI_EDIT_MOUSE_AIM_H

#include "ui/viewport.h"

/* A place in a thin maze, in cells from its top left corner. Walls lie on the whole numbers. */
struct aim {
    double row, col;
};

/* Whether the pointer is on the maze or, if that is thin, just outside its border. */
bool aim_is_on_maze(const struct viewport *viewport, const struct pointer *pointer);

struct aim aim_of_pointer(const struct viewport *viewport, const struct pointer *pointer);

/* The spot under the pointer, or the nearest one in the maze. */
struct place aim_exact_spot(const struct viewport *viewport, const struct pointer *pointer);

/* The same, but in a thin maze the outer quarters of a cell count as the lines beside them. */
struct place aim_spot(const struct viewport *viewport, const struct pointer *pointer);

/* The spot of the side that is nearest. */
struct place aim_nearest_side(const struct viewport *viewport, struct aim aim);

#endif
