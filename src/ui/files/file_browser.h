/* A dialog that lists a folder and the sample mazes, with a preview of the selected file. */
#ifndef MAZEWALK_UI_FILES_FILE_BROWSER_H
#define MAZEWALK_UI_FILES_FILE_BROWSER_H

#include "ui/app.h"

/* Begins where it was last left or, the first time, at the document. False if cancelled. */
bool file_browser_run(struct app *app, char path[PATH_MAX], bool *is_sample);

#endif
