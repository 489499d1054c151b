/* Adds loops to a finished tree by opening some of its dead ends, which is called braiding. */
#ifndef MAZEWALK_GENERATORS_LOOPS_H
#define MAZEWALK_GENERATORS_LOOPS_H

#include "engine/scene.h"

/* The rooms are scanned once, in reading order. */
struct loops {
    uint32_t percent;   /* of the dead ends, to be opened */
    uint32_t wanted;    /* dead ends that are still to be opened */
    uint32_t ahead;     /* dead ends that the scan has not passed yet */
    uint32_t next_room; /* the number of the room at which the scan goes on */
};

/* Sets `ahead` and `wanted` from `percent`. */
void loops_count_dead_ends(struct loops *loops, const struct maze *maze);

/* One step, while `wanted` is not 0: opens a wall of a dead end, and stands there facing it. */
void loops_open_dead_end(struct loops *loops, struct scene *scene);

#endif
