/* The generators. recipe.h runs them. */
#ifndef MAZEWALK_GENERATORS_GENERATORS_H
#define MAZEWALK_GENERATORS_GENERATORS_H

#include "engine/algorithm.h"

/* The first is the default. */
extern const struct algorithm *const generators[];
extern const size_t generator_count;

extern const struct algorithm backtracker_generator, kruskal_generator;

#endif
