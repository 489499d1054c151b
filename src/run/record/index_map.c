#include "run/record/index_map.h"

#include <stdbool.h>
#include <stdlib.h>

#include "base/random.h"

enum {
    FIRST_CAPACITY = 1024
};

static uint64_t key_of(const struct index_slot *slot)
{
    return (uint64_t)slot->key_high << 32 | slot->key_low;
}

/* The slot that has a key, or else the empty one where it belongs. An empty slot's key is 0. */
static struct index_slot *find(const struct index_map *map, uint64_t key)
{
    size_t at = random_next(&(struct random){key}) & (map->capacity - 1);

    while (key_of(&map->slots[at]) != 0 && key_of(&map->slots[at]) != key)
        at = (at + 1) & (map->capacity - 1);
    return &map->slots[at];
}

static bool grow(struct index_map *map)
{
    struct index_map larger = {NULL, map->count, map->capacity * 2};

    if (larger.capacity == 0)
        larger.capacity = FIRST_CAPACITY;
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (larger.slots == NULL)
        return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (key_of(&map->slots[i]) != 0)
            *find(&larger, key_of(&map->slots[i])) = map->slots[i];
    free(map->slots);
    *map = larger;
    return true;
}

uint32_t *index_map_at(struct index_map *map, uint64_t key)
{
    if (map->count >= map->capacity / 4 * 3 && !grow(map))
        return NULL;

    key |= UINT64_C(1) << 63;
    struct index_slot *const slot = find(map, key);
    if (key_of(slot) == 0) {
        *slot = (struct index_slot){(uint32_t)(key >> 32), (uint32_t)key, UINT32_MAX};
        map->count++;
    }
    return &slot->index;
}

void index_map_free(struct index_map *map)
{
    free(map->slots);
    *map = (struct index_map){0};
}
