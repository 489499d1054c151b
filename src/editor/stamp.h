/* Enough about a file to tell later whether someone has changed it. */
#ifndef MAZEWALK_EDITOR_STAMP_H
#define MAZEWALK_EDITOR_STAMP_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>

/* All zeros for a file that does not exist. */
struct stamp {
    int64_t type, inode, size, seconds, nanoseconds;
};

static inline struct stamp stamp_of(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return (struct stamp){0};
    return (struct stamp){status.st_mode & S_IFMT, (int64_t)status.st_ino, status.st_size,
                          status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

static inline bool stamp_equal(struct stamp a, struct stamp b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

/* A folder, a pipe or a device: nothing that a drawing can be kept in. */
static inline bool stamp_is_special(struct stamp stamp)
{
    return stamp.type != 0 && stamp.type != S_IFREG;
}

#endif
