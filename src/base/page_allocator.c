#include "base/page_allocator.h"

#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
    WORTH_HUGE_PAGES = 4 << 20
};

void *pages_allocate(size_t size)
{
    char *const bytes = calloc(size, 1);

#ifdef MADV_HUGEPAGE
    if (bytes != NULL && size >= WORTH_HUGE_PAGES) {
        const size_t into_page = (uintptr_t)bytes % (size_t)sysconf(_SC_PAGESIZE);
        madvise(bytes - into_page, size + into_page, MADV_HUGEPAGE);
    }
#endif
    return bytes;
}

bool pages_are_spare(size_t size)
{
    void *volatile const bytes = malloc(size); /* volatile, or the compiler assumes success */
    const bool are_spare = bytes != NULL;

    free(bytes);
    return are_spare;
}
