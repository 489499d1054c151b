#include "generators/generators.h"

extern const struct algorithm prim_generator, wilson_generator, division_generator;

const struct algorithm *const generators[] = {
    &backtracker_generator, &kruskal_generator,  &prim_generator,
    &wilson_generator,      &division_generator,
};

const size_t generator_count = COUNT_OF(generators);
