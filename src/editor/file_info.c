#include "editor/file_info.h"

#include <string.h>

struct file_info file_info_of(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return (struct file_info){0};
    return (struct file_info){status.st_mode & S_IFMT, (int64_t)status.st_ino, status.st_size,
                              status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
}

bool file_info_equal(struct file_info a, struct file_info b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

bool file_info_is_later(struct file_info a, struct file_info b)
{
    return a.seconds != b.seconds ? a.seconds > b.seconds : a.nanoseconds > b.nanoseconds;
}

bool file_info_is_special(struct file_info info)
{
    return info.type != 0 && info.type != S_IFREG;
}
