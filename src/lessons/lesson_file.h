/* A lesson's file, read and checked. */
#ifndef MAZEWALK_LESSONS_LESSON_FILE_H
#define MAZEWALK_LESSONS_LESSON_FILE_H

#include "formats/read_options.h"
#include "lessons/catalogue.h"
#include "lessons/lesson.h"

struct lesson_file {
    const char *path; /* borrowed */
    struct read_options options;
    int number;       /* in the catalogue, from 1; or 0 for a teacher's own file */
    const char *name; /* the catalogue's, such as "dead-end"; or "" */
    struct maze maze;
    struct reading reading;
    struct lesson lesson;
};

/* After a failure there is nothing to close. Closing is harmless on all zeros. */
bool lesson_file_open(struct lesson_file *file, const struct catalogue *catalogue, const char *path,
                      const struct read_options *options, struct failure *failure);
void lesson_file_close(struct lesson_file *file);

/* Writes "Lesson 2: One dead end", or "Lesson: Mine" for a teacher's own. */
void lesson_file_heading(const struct lesson_file *file, char *text, size_t size);

#endif
