/* The files of recorders/, which the build turns into C so that the program always has them. */
#ifndef MAZEWALK_RUN_RECORD_RECORDERS_H
#define MAZEWALK_RUN_RECORD_RECORDERS_H

#include <stddef.h>

struct recorder_file {
    const char *name;
    const unsigned char *bytes;
    size_t size;
};

extern const struct recorder_file recorder_files[]; /* the last has no name */

#endif
