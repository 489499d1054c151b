/* The dialog that offers to restore work which an earlier run left unsaved. */
#ifndef MAZEWALK_UI_FILES_RECOVERY_DIALOG_H
#define MAZEWALK_UI_FILES_RECOVERY_DIALOG_H

#include "ui/app.h"

/*
 * Offers any work on the app's document, the latest first. If the document is a stand-in and no
 * work is taken, the app quits.
 */
void recovery_dialog_run(struct app *app);

#endif
