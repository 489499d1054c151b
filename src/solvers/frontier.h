/*
 * What the solvers share that keep a frontier of cells waiting their turn. Each pops a cell, notes
 * the ways on from it in `untried`, and pushes those one step at a time.
 */
#ifndef MAZEWALK_SOLVERS_FRONTIER_H
#define MAZEWALK_SOLVERS_FRONTIER_H

#include "engine/step.h"

enum frontier_label {
    LINE_BEGIN = 1,
    LINE_WHILE,
    LINE_POP,
    LINE_SKIP,
    LINE_MARK,
    LINE_GOAL,
    LINE_CAN_MOVE,
    LINE_PUSH,
    LINE_NO_PATH
};

enum frontier_phase {
    PHASE_VISITING,
    PHASE_SKIPPED /* the cell just popped had been visited before */
};

/* How one solver's narration differs from another's. */
struct frontier_words {
    const char *list;   /* "stack" */
    const char *choice; /* "the newest entry" */
    const char *place;  /* "on top of the stack" */
    bool marks_on_push;
};

HOT void frontier_push(struct scene *scene, cell_id cell, enum direction direction)
{
    scene_push(scene, cell, direction);
    scene_mark(scene, cell, STATE_WAITING, direction);
}

/* Pushes the neighbour that is first among the untried ways. */
HOT void frontier_push_next(struct scene *scene)
{
    const unsigned ways = scene->now.untried;
    const enum direction direction = scene_first_way(scene, ways);

    scene->now.untried &= ~way(direction);
    frontier_push(scene, scene_first_cell(scene, ways), direction);
}

HOT void frontier_check_exhausted(struct scene *scene)
{
    if (scene_size(scene) == 0 && scene->now.untried == 0)
        scene_finish(scene, OUTCOME_NO_PATH);
}

/* Visits the cell that the scene stands on. Of its open ways, those in `wanted` will be pushed. */
HOT void frontier_visit(struct scene *scene, unsigned wanted)
{
    const cell_id here = scene->now.here;

    scene->now.untried = maze_ways(&scene->maze, here) & wanted;
    scene->now.visited++;
    if (maze_is_goal(&scene->maze, here) && !scene->plan->options.floods)
        scene_solve(scene, here);
    else
        frontier_check_exhausted(scene);
    scene_mark(scene, here, STATE_VISITED, scene->now.heading);
}

/* For the solvers that mark on pop, where a cell can wait in the list twice. */
HOT void frontier_visit_or_skip(struct scene *scene)
{
    if (scene_state(scene, scene->now.here) == STATE_VISITED) {
        scene->now.phase = PHASE_SKIPPED;
        frontier_check_exhausted(scene);
    } else {
        scene->now.phase = PHASE_VISITING;
        frontier_visit(scene, scene_unvisited_ways(scene, scene->now.here));
    }
}

void frontier_narrate(const struct scene *scene, struct narration *narration,
                      const struct frontier_words *words);

#endif
