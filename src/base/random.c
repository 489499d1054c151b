#include "base/random.h"

#include <unistd.h>

#include "base/clock.h"

enum {
    FRESH_SEEDS = 1000000
};

uint64_t random_fresh_seed(void)
{
    struct random random = {(uint64_t)clock_now() ^ (uint64_t)getpid() << 40};

    return random_below(&random, FRESH_SEEDS);
}
