/* Puts the tree of a search, as SVG, into the slots of a change log. */
#ifndef MAZEWALK_WEB_LOG_TREE_H
#define MAZEWALK_WEB_LOG_TREE_H

#include "engine/scene.h"
#include "web/change_log.h"

void log_tree(struct change_log *log, const struct scene *scene);

#endif
