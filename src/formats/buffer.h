/* Memory that grows as a file is read, and may come to hold a whole maze. */
#ifndef MAZEWALK_FORMATS_BUFFER_H
#define MAZEWALK_FORMATS_BUFFER_H

#include <stddef.h>

/* array_reserve for bytes, which moves them to huge pages when there come to be many. */
void *buffer_reserve(void *bytes, size_t *capacity, size_t needed);

#endif
