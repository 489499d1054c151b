/* Several runs in a grid. Their lists go below them if there is room, and at their end a table. */
#ifndef MAZEWALK_UI_WATCH_COMPARE_PANES_H
#define MAZEWALK_UI_WATCH_COMPARE_PANES_H

#include "ui/watch/view.h"

/* Leaves the last run's explanation. */
void compare_draw(struct view *view, struct explanation *explanation, struct rect area);

/* A line for each run if there are lines enough, or else how the race stands. */
void compare_narrate(const struct player *player, struct rect area);

#endif
