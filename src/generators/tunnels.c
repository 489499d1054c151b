/*
 * Every part spreads into the rock at once, breadth first. Where two that are still separate meet,
 * the tunnel is the way back from there to each.
 */
#include "generators/tunnels.h"

#include <stdlib.h>

#include "base/pages.h"
#include "generators/sets.h"

struct survey {
    struct maze *maze;
    struct sets parts;
    uint8_t *back; /* for rock that has been reached, the way toward its part */
    cell_id *queue;
    size_t tail;
};

static void dig_back(struct survey *survey, cell_id cell)
{
    while (!maze_is_open(survey->maze, cell)) {
        maze_set_kind(survey->maze, cell, CELL_FLOOR);
        cell = maze_next(survey->maze, cell, ways_first(survey->back[cell]));
    }
}

static void spread(struct survey *survey, cell_id cell)
{
    for (enum direction side = NORTH; side <= WEST; side++) {
        const cell_id next = maze_next(survey->maze, cell, side);

        if (maze_kind(survey->maze, next) == CELL_OUTSIDE || !sets_unite(survey->parts, cell, next))
            continue;
        if (maze_is_open(survey->maze, next) || survey->back[next] != 0) {
            dig_back(survey, cell);
            dig_back(survey, next);
        } else {
            survey->back[next] = (uint8_t)way(opposite(side));
            survey->queue[survey->tail++] = next;
        }
    }
}

static void find_parts(struct survey *survey)
{
    const struct maze *const maze = survey->maze;
    const size_t end = maze_bytes(maze);

    for (cell_id cell = 0; cell < end; cell++) {
        if (!maze_is_open(maze, cell))
            continue;

        const unsigned open = maze_ways(maze, cell);
        if (open & way(NORTH))
            sets_unite(survey->parts, maze_next(maze, cell, NORTH), cell);
        if (open & way(WEST))
            sets_unite(survey->parts, maze_next(maze, cell, WEST), cell);
        if (open != ALL_WAYS)
            survey->queue[survey->tail++] = cell;
    }
}

bool tunnels_dig(struct maze *maze, struct failure *failure)
{
    const size_t cells = maze_bytes(maze);
    struct survey survey = {
        .maze = maze,
        .parts = {.words = pages_allocate(cells * sizeof(uint32_t))},
        .back = pages_allocate(cells),
        .queue = pages_allocate(cells * sizeof(cell_id)),
    };
    const bool ready = survey.parts.words != NULL && survey.back != NULL && survey.queue != NULL;

    if (ready) {
        find_parts(&survey);
        for (size_t head = 0; head < survey.tail; head++)
            spread(&survey, survey.queue[head]);
    }
    free(survey.parts.words);
    free(survey.back);
    free(survey.queue);
    return ready || fail_memory(failure);
}
