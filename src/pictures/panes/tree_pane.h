/* The search so far as a tree, from the root down. */
#ifndef MAZEWALK_PICTURES_PANES_TREE_PANE_H
#define MAZEWALK_PICTURES_PANES_TREE_PANE_H

#include "engine/scene.h"
#include "pictures/panes/text_pane.h"

void draw_tree_pane(const struct text_pane *pane, const struct scene *scene);

#endif
