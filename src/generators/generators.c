#include "generators/generators.h"

const struct algorithm *const generators[] = {
    &backtracker_generator,
};

const size_t generator_count = COUNT_OF(generators);
