#include "lessons/course.h"

#include <stdlib.h>

bool course_open(struct course *course, const struct catalogue *catalogue, const char *path,
                 const struct read_options *options, const char **faulty, struct failure *failure)
{
    const size_t count = path != NULL ? 1 : catalogue->count;

    *course = (struct course){0};
    *faulty = NULL;
    if (count == 0)
        return fail(failure, "there are no lessons");
    course->files = calloc(count, sizeof *course->files);
    if (course->files == NULL)
        return fail_memory(failure);
    for (size_t i = 0; i < count; i++, course->count++) {
        const char *const next = path != NULL ? path : catalogue->entries[i].path;

        if (!lesson_file_open(&course->files[i], catalogue, next, options, failure)) {
            *faulty = next;
            course_close(course);
            return false;
        }
    }
    return true;
}

void course_close(struct course *course)
{
    for (size_t i = 0; i < course->count; i++)
        lesson_file_close(&course->files[i]);
    free(course->files);
    *course = (struct course){0};
}
