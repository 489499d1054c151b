/* The editor's keys. Each keymap's `self` is the view. */
#ifndef MAZEWALK_UI_EDIT_KEYMAPS_H
#define MAZEWALK_UI_EDIT_KEYMAPS_H

#include "ui/keys.h"

extern const struct keymap drawing_keys;   /* cursor.c */
extern const struct keymap tool_keys;      /* cursor.c; its actions are the tools */
extern const struct keymap selection_keys; /* changes.c */
extern const struct keymap file_keys;      /* files.c */

/* For each enum maze_style. */
extern const struct keymap style_keys[];

#endif
