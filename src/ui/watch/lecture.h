/* Giving lessons: the main screen with captions, carried by PgDn and PgUp. */
#ifndef MAZEWALK_UI_WATCH_LECTURE_H
#define MAZEWALK_UI_WATCH_LECTURE_H

#include "explain/listing.h"
#include "lessons/catalogue.h"
#include "lessons/lesson.h"
#include "ui/app.h"

/* A lesson's file, read and rehearsed. */
struct lesson_file {
    const char *path;
    struct read_options options;
    struct maze maze;
    struct reading reading;
    struct lesson lesson;
};

/* After a failure there is nothing to close. Closing is harmless on all zeros. */
bool lesson_file_open(struct lesson_file *file, const char *path,
                      const struct read_options *options, struct failure *failure);
void lesson_file_close(struct lesson_file *file);

/* Takes over `first`; if that is all zeros, it offers the catalogue. */
void lecture_run(struct app *app, const struct catalogue *catalogue, struct lesson_file *first,
                 enum language language);

extern const struct keymap lecture_keys;

#endif
