/* Memory for a whole grid. */
#ifndef MAZEWALK_BASE_PAGE_ALLOCATOR_H
#define MAZEWALK_BASE_PAGE_ALLOCATOR_H

#include <stdbool.h>
#include <stddef.h>

/*
 * calloc, asking for huge pages where the system has them. In a wide maze each row lies on a small
 * page of its own, and the page faults would take longer than reading the file.
 */
void *pages_allocate(size_t size);

/* Whether this much could be allocated. Ask before calling a library that aborts when it cannot. */
bool pages_are_spare(size_t size);

#endif
