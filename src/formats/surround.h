/* Where a maze ends in a picture, in which floor, margin and the outside of a shape are all paper.
 */
#ifndef MAZEWALK_FORMATS_SURROUND_H
#define MAZEWALK_FORMATS_SURROUND_H

#include "formats/reader.h"
#include "formats/scale.h"

/* Adds the outer rows and columns that have no walls. True if a hairline shows where they end. */
bool surround_add_rims(const struct view *view, struct scale *scale);

/* Turns the paper around a shape into CELL_OUTSIDE, or refuses a maze that opens wide onto it. */
bool surround_find(struct source *source);

#endif
