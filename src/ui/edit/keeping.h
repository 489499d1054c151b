/* The questions that stand between a drawing and its loss. Some are declared in edit.h. */
#ifndef MAZEWALK_UI_EDIT_KEEPING_H
#define MAZEWALK_UI_EDIT_KEEPING_H

#include "ui/app.h"

/* Returns whether the document was saved. A failure is reported. */
bool keeping_save(struct app *app, bool asks_for_name);

#endif
