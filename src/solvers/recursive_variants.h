/* The recursive solver under --base-cases, --unmark, --all and --bug, alone or together. */
#ifndef MAZEWALK_SOLVERS_RECURSIVE_VARIANTS_H
#define MAZEWALK_SOLVERS_RECURSIVE_VARIANTS_H

#include "engine/scene.h"

enum {
    OVERFLOW_DEPTH = 1000 /* of the call stack under --bug no-mark; Python's limit is the same */
};

void recursive_variant_advance(struct scene *scene);

/* The untried ways from `here` that are open and unmarked, as these options see the marks. */
unsigned recursive_ways_left(const struct scene *scene);

/* Whether a call on this cell takes it for a goal. */
static inline bool recursive_stops_at(const struct scene *scene, cell_id cell)
{
    return maze_is_goal(&scene->maze, cell) && scene->plan->options.bug != BUG_NO_GOAL_CHECK;
}

#endif
