/*
 * The difference between two states of some arrays, as the exclusive or of their bytes. Applying a
 * patch to either state gives the other.
 *
 * Most of a difference is zeros, which are left out. A block is cut into eight parts of one word
 * each: the low and the high halves of every 16 bytes, as marks change only the high ones.
 */
#ifndef MAZEWALK_ENGINE_STATE_DIFF_H
#define MAZEWALK_ENGINE_STATE_DIFF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"

enum {
    PATCH_BLOCK = 64 /* bytes: a cache line */
};

/* All zeros is an empty patch. */
struct patch {
    struct patch_chunk *newest;
    size_t blocks; /* that differ */
    size_t bytes;  /* of memory */
};

/* Which block of which array. */
struct block_id {
    uint32_t array : 3, index : 29;
};

/* Adds the difference between two states of a block that it lacks. False if memory runs out. */
bool patch_add(struct patch *patch, struct block_id block, const uint8_t *before,
               const uint8_t *after);

/* Gives back the room that it does not use. Nothing can be added afterwards. */
void patch_finish(struct patch *patch);

/* Makes a patch do the work of itself and of another. Changes nothing if memory runs out. */
bool patch_join(struct patch *patch, const struct patch *other);

void patch_apply(const struct patch *patch, uint8_t *const arrays[]);

void patch_free(struct patch *patch);

#endif
