/* Memory for a whole grid. */
#ifndef MAZEWALK_BASE_PAGES_H
#define MAZEWALK_BASE_PAGES_H

#include <stdbool.h>
#include <stddef.h>

/*
 * calloc, asking for huge pages where the system has them: a step north in a wide maze lands on
 * another small page, and faulting those in costs more than reading the file.
 */
void *pages_allocate(size_t size);

/* Whether so much could be allocated: to be asked before calling a library that cannot fail. */
bool pages_are_spare(size_t size);

#endif
