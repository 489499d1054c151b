/* A rectangle of rooms with no walls inside, as recursive division cuts them up. */
#ifndef MAZEWALK_GENERATORS_CHAMBER_H
#define MAZEWALK_GENERATORS_CHAMBER_H

#include "engine/scene.h"

/* The axes: a cut across DOWN is a wall that runs from west to east. */
enum {
    DOWN,
    ACROSS
};

/* The rooms from `low` up to `high`, along each axis. In a shape, some may be outside. */
struct chamber {
    uint32_t low[2], high[2];
};

static inline uint32_t chamber_size(const struct chamber *chamber, unsigned axis)
{
    return chamber->high[axis] - chamber->low[axis];
}

/* Takes down every wall inside a blank. */
void chamber_clear_all(struct scene *scene);

/* Shrinks it around those of its rooms that are inside the shape; it has at least one. */
void chamber_trim(struct chamber *chamber, const struct maze *maze);

/*
 * Builds a wall before the rooms at `cut` along `axis`, and stands at the one gap that it leaves.
 * Where a shape has no rooms that face each other there, it has neither wall nor gap.
 */
void chamber_cut(const struct chamber *chamber, struct scene *scene, unsigned axis, uint32_t cut);

/* Marks and counts the rooms of a chamber that is one room wide. */
void chamber_mark_finished(const struct chamber *chamber, struct scene *scene);

#endif
