/* The cells that enter and leave one of the program's containers, less those that only move. */
#ifndef MAZEWALK_RUN_INFER_CONTAINER_LOG_H
#define MAZEWALK_RUN_INFER_CONTAINER_LOG_H

#include "run/infer/frontier_steps.h"

/* A container, and the function that both takes from it and adds to it. */
struct used_container {
    const struct recording *recording;
    struct value object;
    uint32_t function;
    uint32_t call;    /* the first of that function to take from it */
    uint32_t removal; /* the event at which that shows */
};

/* False if nothing is ever taken from the object, in a run that ended before its limit. */
bool container_find_user(struct used_container *container, const struct recording *recording,
                         struct value object);

/* The first item that the container ever holds, with the event at which it does. */
struct value container_first_item(const struct used_container *container, uint32_t *event);

/* Fills the log from the container's first `most` changes. False if an item has no such cell. */
bool container_read_log(const struct used_container *container, const struct cell_access *cell,
                        uint32_t most, struct frontier_log *log);

#endif
