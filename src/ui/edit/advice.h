/* What the editor suggests doing next: a sentence under the maze, and the hints in the bar. */
#ifndef MAZEWALK_UI_EDIT_ADVICE_H
#define MAZEWALK_UI_EDIT_ADVICE_H

#include "ui/edit/editor_view.h"

const char *advice_sentence(const struct editor_view *view);

/* The screen's hint_function. `self` is the editor_view. */
const char *advice_hint(void *self, const struct binding *row);

#endif
