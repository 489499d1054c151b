/*
 * The estimate h by which A* and greedy search choose: the Manhattan distance from a cell to the
 * nearest goal. That is the rows plus the columns between them, as if there were no walls.
 */
#ifndef MAZEWALK_SOLVERS_HEURISTIC_H
#define MAZEWALK_SOLVERS_HEURISTIC_H

#include <stdlib.h>

#include "engine/scene.h"

enum {
    FEW_GOALS = 2, /* for more, a table of h costs less than asking each goal */

    /* Only a long strip has cells that are farther. Too low an h never costs A* a shortest path. */
    FARTHEST_IN_TABLE = UINT16_MAX
};

struct heuristic {
    size_t goal_count;
    struct place goals[FEW_GOALS];
    uint16_t distances[]; /* for each cell, if the goals are more than few */
};

/* For a solver's `begin`: works out what heuristic_of needs, and leaves it in plan.own. */
bool heuristic_open(struct scene *scene, struct failure *failure);

/* 0 in a maze with no goal. */
HOT uint32_t heuristic_of(const struct scene *scene, cell_id cell)
{
    const struct heuristic *const heuristic = scene->plan->own;

    if (heuristic->goal_count > FEW_GOALS)
        return heuristic->distances[cell];

    const struct place at = maze_place(&scene->maze, cell);
    int least = heuristic->goal_count > 0 ? INT32_MAX : 0;
    for (size_t i = 0; i < heuristic->goal_count; i++) {
        const struct place goal = heuristic->goals[i];

        least = MIN(least, abs(goal.row - at.row) + abs(goal.col - at.col));
    }
    return (uint32_t)least;
}

#endif
