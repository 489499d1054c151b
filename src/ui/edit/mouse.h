/* The mouse in the editor. */
#ifndef MAZEWALK_UI_EDIT_MOUSE_H
#define MAZEWALK_UI_EDIT_MOUSE_H

#include "ui/input.h"

/* `self` is the editor_view. */
void mouse_point(void *self, const struct pointer *pointer);

#endif
