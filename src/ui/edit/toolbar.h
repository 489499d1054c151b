/* The list beside the maze, where every tool can be seen and clicked. */
#ifndef MAZEWALK_UI_EDIT_TOOLBAR_H
#define MAZEWALK_UI_EDIT_TOOLBAR_H

#include "ui/edit/editor_view.h"

enum {
    TOOLBAR_WIDTH = 25 /* inside its border */
};

void toolbar_draw(const struct editor_view *view, struct rect area);

/*
 * A click on a tool only takes it up, where its key would use it at the cursor; so the click counts
 * as a key that no keyboard has. Returns whether this was one.
 */
bool toolbar_take(struct editor_view *view, int key);

#endif
