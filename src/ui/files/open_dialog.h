/* Opening a maze file in place of the app's document. */
#ifndef MAZEWALK_UI_FILES_OPEN_DIALOG_H
#define MAZEWALK_UI_FILES_OPEN_DIALOG_H

#include "ui/app.h"

struct opened_file {
    char path[PATH_MAX];
    bool is_sample; /* so it is opened with no name, and a save does not replace it */
    struct maze maze;
    struct reading reading;
};

/*
 * Lets the user pick a file, reads it, and asks about unsaved changes. The document is not yet
 * replaced: if this returns true, stop using its maze, and then call open_dialog_finish.
 */
bool open_dialog_run(struct app *app, struct opened_file *file);

/* Makes the file the app's document, and offers any unsaved work on it. */
void open_dialog_finish(struct app *app, struct opened_file *file);

#endif
