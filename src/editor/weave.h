/* Fills a part of the drawing with new maze, in the draft. The walls around that part stay. */
#ifndef MAZEWALK_EDITOR_WEAVE_H
#define MAZEWALK_EDITOR_WEAVE_H

#include "editor/draft.h"

/*
 * If the new maze leads to neither the start nor a goal, they are moved far apart inside it, as one
 * start and one goal. The area is the one that the cell lies in, such as the inside of an outline.
 */
bool weave_area(struct document *document, cell_id cell, uint64_t seed, struct failure *failure);
bool weave_box(struct document *document, struct box box, uint64_t seed, struct failure *failure);

#endif
