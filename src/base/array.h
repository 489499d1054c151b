/* Arrays that grow. */
#ifndef MAZEWALK_BASE_ARRAY_H
#define MAZEWALK_BASE_ARRAY_H

#include <stddef.h>

/*
 * Returns `items` with room for at least `needed` > 0 of them, moved if need be, and updates
 * `capacity`. Returns NULL, with `items` still whole, when memory runs out.
 */
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

#endif
