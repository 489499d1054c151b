/* Lets the user give each symbol of a refused grid its role, as a spreadsheet's import does. */
#ifndef MAZEWALK_UI_IMPORT_IMPORT_DIALOG_H
#define MAZEWALK_UI_IMPORT_IMPORT_DIALOG_H

#include "ui/app.h"

/*
 * As maze_load, but asks where it would refuse a grid for its symbols or its ends; then `assumed`
 * names the options that do the same. If the user cancels, `failure` is the first refusal.
 */
bool import_dialog_load(struct app *app, const char *path, const struct read_options *options,
                        struct maze *maze, struct reading *reading, struct failure *failure);

/* The same before the screen is open. It takes the terminal only if it has to ask. */
bool import_dialog_load_first(const char *path, const struct read_options *options,
                              struct maze *maze, struct reading *reading, struct failure *failure);

#endif
