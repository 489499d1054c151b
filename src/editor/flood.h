/* The tools that spread from a cell as far as the cells like it reach. Each adds to the draft. */
#ifndef MAZEWALK_EDITOR_FLOOD_H
#define MAZEWALK_EDITOR_FLOOD_H

#include "editor/draft.h"

/* Turns an open area into rock, or rock into an open area. The start and goals stay. */
bool flood_invert(struct document *document, cell_id cell, struct failure *failure);

/* Makes an area, goals and all, the outside of a shape; or the outside floor again. */
bool flood_cut_away(struct document *document, cell_id cell, struct failure *failure);

#endif
