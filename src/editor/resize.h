/* Moves one side of a maze out or in. */
#ifndef MAZEWALK_EDITOR_RESIZE_H
#define MAZEWALK_EDITOR_RESIZE_H

#include "editor/edits.h"

/*
 * Adds a line of cells. The border moves out with its gaps, and the walls and passages
 * that met it stretch to follow.
 */
bool resize_grow(struct document *document, enum direction side, struct failure *failure);

/* Takes a line away. The border moves in, pushing the start and goals before it. */
bool resize_shrink(struct document *document, enum direction side, struct failure *failure);

#endif
