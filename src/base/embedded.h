/* A file that the build has turned into C, with embed.sh, so that the program always has it. */
#ifndef MAZEWALK_BASE_EMBEDDED_H
#define MAZEWALK_BASE_EMBEDDED_H

#include <stddef.h>

/* The last of an array of these has no name. */
struct embedded_file {
    const char *name;
    const unsigned char *bytes;
    size_t size;
};

#endif
