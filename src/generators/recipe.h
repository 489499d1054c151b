/* What a new maze is to be like, and the making of it. */
#ifndef MAZEWALK_GENERATORS_RECIPE_H
#define MAZEWALK_GENERATORS_RECIPE_H

#include "base/progress.h"
#include "engine/algorithm.h"

struct recipe {
    const struct algorithm *algorithm;
    enum maze_style style;
    int rows, cols;    /* in the style's own cells */
    int loops;         /* the percentage of the dead ends to open */
    const char *shape; /* a built-in name or a file, or NULL for a rectangle */
    uint64_t seed;
};

/* A backtracker maze of blocks, of a size for the classroom. */
struct recipe recipe_default(uint64_t seed);

/* Sets "algorithm", "style", "size", "loops" or "shape". A shape's text is borrowed. */
bool recipe_set(struct recipe *recipe, const char *name, const char *value,
                struct failure *failure);

/* Makes the whole maze, with its start and goal. `progress` may be NULL. */
bool recipe_make(const struct recipe *recipe, struct maze *maze, const struct progress *progress,
                 struct failure *failure);

/*
 * To watch the same maze being built: makes its blank in `maze`, and opens the generator's scene on
 * it in place. The scene ends with OUTCOME_BUILT.
 */
bool recipe_begin(const struct recipe *recipe, struct maze *maze, struct scene *scene,
                  struct failure *failure);

#endif
