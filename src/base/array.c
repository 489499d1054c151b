#include "base/array.h"

#include <stdint.h>
#include <stdlib.h>

#include "base/macros.h"

void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity)
        return items;
    if (needed > SIZE_MAX / 2 / item_size)
        return NULL;

    const size_t larger = MAX(needed, *capacity * 2);
    void *const moved = realloc(items, larger * item_size);
    if (moved != NULL)
        *capacity = larger;
    return moved;
}
