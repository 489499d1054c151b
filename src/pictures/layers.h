/*
 * The lines of a picture. Walls, tints and paths are all layers of spots on a lattice, some joined
 * to their neighbours. Each straight run of joined spots is one stroke, which keeps files small;
 * and as the runs across overlap the runs down, no seam can show between two blocks.
 */
#ifndef MAZEWALK_PICTURES_LAYERS_H
#define MAZEWALK_PICTURES_LAYERS_H

#include "pictures/paint.h"

/* Draws all the layers of an area, from the tints up to the walls: the first half of a painting. */
bool layers_paint(cairo_t *cr, const struct painting *painting, struct area area,
                  const struct progress *progress, struct failure *failure);

/* The role that the painting shows for a cell. */
static inline enum role painting_role(const struct painting *painting, cell_id cell)
{
    const struct scene *const scene = painting->subject.scene;
    const enum role role =
        scene != NULL && maze_is_open(&scene->maze, cell) ? scene_role(scene, cell) : ROLE_NONE;

    return painting->path_only && role != ROLE_PATH ? ROLE_NONE : role;
}

#endif
