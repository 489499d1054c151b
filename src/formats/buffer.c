#include "formats/buffer.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/macros.h"
#include "base/pages.h"

enum {
    SMALL = 1 << 20,
    LARGE = 8 << 20
};

void *buffer_reserve(void *bytes, size_t *capacity, size_t needed)
{
    /* Once they are there, realloc keeps them there. */
    if (needed <= MAX(*capacity, SMALL) || *capacity >= LARGE)
        return array_reserve(bytes, capacity, needed, 1);

    void *const large = pages_allocate(MAX(needed, LARGE));
    if (large == NULL)
        return NULL;
    if (bytes != NULL)
        memcpy(large, bytes, *capacity);
    free(bytes);
    *capacity = MAX(needed, LARGE);
    return large;
}
