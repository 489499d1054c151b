/* The dialogs that save the document, and that ask before unsaved work is lost. */
#ifndef MAZEWALK_UI_FILES_SAVE_DIALOG_H
#define MAZEWALK_UI_FILES_SAVE_DIALOG_H

#include "ui/app.h"

/* Saves, asking only what it must. Returns whether it did, and leaves a notice either way. */
bool save_dialog_run(struct app *app, bool asks_for_name);

/* Call this before quitting or replacing the document, and do neither if it returns false. */
bool save_dialog_may_discard(struct app *app);

/* Whether another kind of file may be written to this path: asks if there is one already. */
bool save_dialog_may_replace(struct app *app, const char *path);

#endif
