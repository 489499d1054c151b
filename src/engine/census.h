/* A number for each cell: the order in which a run visits them, or their distance from the start.
 */
#ifndef MAZEWALK_ENGINE_CENSUS_H
#define MAZEWALK_ENGINE_CENSUS_H

#include "engine/scene.h"

enum census_kind {
    CENSUS_ORDER, /* 1 for the first cell visited */
    CENSUS_DEPTH  /* moves from the start along the links; under BFS, the distance */
};

/* It makes a run of its own, a little at a time, so that other scenes need not keep numbers. */
struct census {
    enum census_kind kind;
    struct scene scene;
    uint32_t *numbers; /* for each cell, its number plus 1; or 0 */
    uint32_t highest;
};

bool census_open(struct census *census, enum census_kind kind, const struct maze *maze,
                 const struct run_options *options, struct failure *failure);

/* Harmless on a census that is all zeros, which is also what it leaves. */
void census_close(struct census *census);

/* Counts on until `visited` cells have numbers or the run ends, or the clock passes `deadline`. */
bool census_count(struct census *census, uint64_t visited, int64_t deadline,
                  struct failure *failure);

static inline bool census_has_counted(const struct census *census, uint64_t visited)
{
    return census->scene.now.visited >= visited || scene_is_over(&census->scene);
}

/* -1 for a cell that has none. */
static inline int64_t census_number(const struct census *census, cell_id cell)
{
    return (int64_t)census->numbers[cell] - 1;
}

#endif
