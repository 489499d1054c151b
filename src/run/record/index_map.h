/* A hash table from 63-bit keys to indexes. Begin with {0}. */
#ifndef MAZEWALK_RUN_RECORD_INDEX_MAP_H
#define MAZEWALK_RUN_RECORD_INDEX_MAP_H

#include <stddef.h>
#include <stdint.h>

struct index_slot {
    uint32_t key_high, key_low; /* in halves, so that a slot needs no padding */
    uint32_t index;
};

struct index_map {
    struct index_slot *slots;
    size_t count, capacity;
};

/* Where a key's index is kept, until the next call: UINT32_MAX if new. NULL for lack of memory. */
uint32_t *index_map_at(struct index_map *map, uint64_t key);

void index_map_free(struct index_map *map);

#endif
