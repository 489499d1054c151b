/*
 * The picture of one cell, as an item of a change log. Its fields have semicolons between them:
 *
 *     SPOT,SPOT...;STYLE;LETTER;CLASS;PATH;CLASS;PATH...
 *
 * A tiny cell is a square of spots, each in the colour of a class. A larger one is the paths, in
 * SVG's notation, which begin at its north-west corner and are drawn in the order of their classes'
 * names. Its letter, or else its number, has the class STYLE. Its walls are those to the east and
 * south, so the rows are drawn from the bottom up.
 */
#ifndef MAZEWALK_WEB_CELL_PICTURE_H
#define MAZEWALK_WEB_CELL_PICTURE_H

#include "engine/scene.h"
#include "web/change_log.h"

enum {
    TILE_SIZE = 100 /* in the units of its paths */
};

/* How many spots a tiny cell has to a side. */
int cell_picture_spots(const struct maze *maze);

/* A cell that has a number on it has no sign. */
item_id cell_picture_item(struct change_log *log, const struct scene *scene, cell_id cell,
                          bool has_number);

#endif
