/* The dialog that saves a picture of a view's present step. */
#ifndef MAZEWALK_UI_WATCH_PICTURE_DIALOG_H
#define MAZEWALK_UI_WATCH_PICTURE_DIALOG_H

#include "ui/watch/view.h"

void picture_dialog_run(struct view *view);

#endif
