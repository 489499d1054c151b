/* A tool's use, from press to release. The keys and the mouse both come down to these calls. */
#ifndef MAZEWALK_UI_EDIT_TOOL_H
#define MAZEWALK_UI_EDIT_TOOL_H

#include "ui/edit/editor_view.h"

/* Takes up a tool, without using it yet. Fails, saying why, if there is nothing to paste. */
bool tool_select(struct editor_view *view, enum tool tool);

/* Puts the present tool down at the cursor. One that acts at a cell is done with that. */
void tool_press(struct editor_view *view, enum cell_kind material);

/* Moves the cursor, and the tool if it is held. */
void tool_move(struct editor_view *view, struct place spot);

void tool_release(struct editor_view *view);

/* Lets go. What the pen has drawn stays, and so does a selection; a preview goes. */
void tool_cancel(struct editor_view *view);

/* Uses a tool that acts at a cell, whatever the present tool is. */
void tool_apply(struct editor_view *view, enum tool tool);

/* Moves one side out, or in if `lines` is negative, in the pending. */
bool tool_resize(struct editor_view *view, enum direction side, int lines, struct failure *failure);

/* Drafts what a release would make, unless that is done already. */
void tool_preview(struct editor_view *view);

enum cell_kind tool_material(const struct editor_view *view);

/* What to do next with the present tool. */
const char *tool_advice(const struct editor_view *view);

#endif
