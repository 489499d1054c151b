/* Several runs side by side, each with its list below it, and at their end a table. */
#ifndef MAZEWALK_UI_WATCH_COMPARE_PANES_H
#define MAZEWALK_UI_WATCH_COMPARE_PANES_H

#include "ui/watch/view.h"

void compare_draw(struct view *view, struct rect area);

/* A line for each run, if there are lines enough. */
void compare_narrate(const struct player *player, struct rect area);

#endif
