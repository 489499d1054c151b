/* What slides and web pages are made of: one lesson, or all those of the catalogue in order. */
#ifndef MAZEWALK_LESSONS_COURSE_H
#define MAZEWALK_LESSONS_COURSE_H

#include "lessons/lesson_file.h"

struct course {
    struct lesson_file *files;
    size_t count;
};

/*
 * Opens the lesson at `path`, or with NULL all the catalogue's. After a failure there is nothing to
 * close, and `*faulty` is the path of the file that is to blame, or NULL.
 */
bool course_open(struct course *course, const struct catalogue *catalogue, const char *path,
                 const struct read_options *options, const char **faulty, struct failure *failure);
void course_close(struct course *course);

#endif
