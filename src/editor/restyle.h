/* Changes a maze from blocks to thin walls or back: each thin cell is two blocks by two. */
#ifndef MAZEWALK_EDITOR_RESTYLE_H
#define MAZEWALK_EDITOR_RESTYLE_H

#include "editor/edits.h"

/*
 * Fails if a wall or a passage would be lost. If one cell is the cause, `obstacle` is set to its
 * spot. A start or goal in a gap of the border steps inside.
 */
bool restyle(struct document *document, struct place *obstacle, struct failure *failure);

#endif
