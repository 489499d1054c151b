/* The dialog that saves the document as a puzzle to print. */
#ifndef MAZEWALK_UI_FILES_PRINT_DIALOG_H
#define MAZEWALK_UI_FILES_PRINT_DIALOG_H

#include "ui/app.h"

void print_dialog_run(struct app *app);

#endif
