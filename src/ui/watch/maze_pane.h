/* The maze of one run, with its legend along the bottom. */
#ifndef MAZEWALK_UI_WATCH_MAZE_PANE_H
#define MAZEWALK_UI_WATCH_MAZE_PANE_H

#include "ui/watch/view.h"

void maze_pane_draw(struct view *view, int track, const struct explanation *explanation,
                    struct rect rect);

#endif
