/* Choosing a file. */
#ifndef MAZEWALK_UI_FILES_OPEN_DIALOG_H
#define MAZEWALK_UI_FILES_OPEN_DIALOG_H

#include "ui/app.h"

/* Lists the document's folder, from which the user may go to others. False if cancelled. */
bool browse_for_file(struct app *app, char path[PATH_MAX]);

/* Does to a typed "~/" what a shell would. False if the result is too long. */
bool browse_expand_home(char path[PATH_MAX]);

#endif
