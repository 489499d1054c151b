/* A file's type, size and time: enough to tell later whether someone has changed it. */
#ifndef MAZEWALK_EDITOR_FILE_INFO_H
#define MAZEWALK_EDITOR_FILE_INFO_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>

/* All zeros for a file that does not exist. Recovery files hold it, so it must never change. */
struct file_info {
    int64_t type, inode, size, seconds, nanoseconds;
};

struct file_info file_info_of(const char *path);

bool file_info_equal(struct file_info a, struct file_info b);

/* Whether `a` was written to more recently than `b`. */
bool file_info_is_later(struct file_info a, struct file_info b);

/* Whether it is a folder, a pipe or a device. */
bool file_info_is_special(struct file_info info);

#endif
