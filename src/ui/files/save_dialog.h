/* The questions that stand between a drawing and its loss. Some are declared in edit.h. */
#ifndef MAZEWALK_UI_FILES_SAVE_DIALOG_H
#define MAZEWALK_UI_FILES_SAVE_DIALOG_H

#include "ui/app.h"

/* Returns whether the document was saved. A failure is reported. */
bool save_dialog_run(struct app *app, bool asks_for_name);

#endif
