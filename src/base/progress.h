/* How a long job in the library tells its caller how far it is, and learns that it should stop. */
#ifndef MAZEWALK_BASE_PROGRESS_H
#define MAZEWALK_BASE_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct progress {
    bool (*report)(void *context, uint64_t done, uint64_t total); /* false asks for a stop */
    void *context;
};

/* A job calls this every few milliseconds. `progress` may be NULL. */
static inline bool progress_continues(const struct progress *progress, uint64_t done,
                                      uint64_t total)
{
    return progress == NULL || progress->report(progress->context, done, total);
}

#endif
