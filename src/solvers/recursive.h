/* What the recursive solver shares with the file that tells its narration. */
#ifndef MAZEWALK_SOLVERS_RECURSIVE_H
#define MAZEWALK_SOLVERS_RECURSIVE_H

#include "engine/step.h"

/* What the newest call does next. */
enum recursive_phase {
    PHASE_TRYING,
    PHASE_RETURNING_TRUE
};

enum recursive_label {
    LINE_ENTER = 1,
    LINE_GOAL,
    LINE_MARK,
    LINE_CAN_MOVE,
    LINE_CALL,
    LINE_TRUE,
    LINE_UNMARK,
    LINE_FALSE
};

enum {
    OVERFLOW_DEPTH =
        1000 /* of the simulated call stack under --bug no-mark; Python's is the same */
};

/* A cell whose call has returned true. */
#define STATE_ON_PATH STATE_WAITING

/* The ways on which the newest call has still to call itself. */
HOT unsigned recursive_ways_left(const struct scene *scene)
{
    const struct run_options *const options = &scene->plan->options;
    const cell_id here = scene->now.here;
    const unsigned open = maze_ways(&scene->maze, here) & scene->now.untried;

    if (options->bug == BUG_NO_MARK)
        return open;
    return open & (options->unmark ? scene_off_trail_ways(scene, here)
                                   : scene_unvisited_ways(scene, here));
}

void recursive_narrate(const struct scene *scene, struct narration *narration);
void recursive_describe(const struct scene *scene, size_t index, const struct substep *substep,
                        char *text, size_t size);

#endif
