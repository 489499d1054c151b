/* Random numbers of our own (SplitMix64), so that a seed means the same on every machine. */
#ifndef MAZEWALK_BASE_RANDOM_H
#define MAZEWALK_BASE_RANDOM_H

#include <stdint.h>

struct random {
    uint64_t state; /* begins as the seed */
};

static inline uint64_t random_next(struct random *random)
{
    uint64_t bits = random->state += UINT64_C(0x9e3779b97f4a7c15);

    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

/* A number from 0 to bound - 1: the top word of a 96-bit product, so there is no division. */
static inline uint32_t random_below(struct random *random, uint32_t bound)
{
    const uint64_t bits = random_next(random);

    return (uint32_t)(((bits >> 32) * bound + ((bits & UINT32_MAX) * bound >> 32)) >> 32);
}

/* A seed that differs from run to run, short enough to read out to a class. */
uint64_t random_fresh_seed(void);

#endif
