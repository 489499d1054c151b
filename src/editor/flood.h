/* Flood fills: edits to the whole connected component that a cell is in. */
#ifndef MAZEWALK_EDITOR_FLOOD_H
#define MAZEWALK_EDITOR_FLOOD_H

#include "editor/edits.h"

/* Turns an open area into rock, or rock into an open area. The start and goals stay. */
bool flood_invert(struct document *document, cell_id cell, struct failure *failure);

/* Makes an area, with its goals, the outside of a shape. Used on the outside, it makes floor. */
bool flood_cut_away(struct document *document, cell_id cell, struct failure *failure);

#endif
