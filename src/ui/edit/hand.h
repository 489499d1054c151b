/* A tool's use, from press to release. The keys and the mouse both come down to these calls. */
#ifndef MAZEWALK_UI_EDIT_HAND_H
#define MAZEWALK_UI_EDIT_HAND_H

#include "ui/edit/desk.h"

/* Takes up a tool, without using it yet. Fails, saying why, if there is nothing to paste. */
bool hand_pick(struct desk *desk, enum tool tool);

/* Puts the present tool down at the cursor. One that acts at a cell is done with that. */
void hand_press(struct desk *desk, enum cell_kind ink);

/* Moves the cursor, and the tool if it is held. */
void hand_move(struct desk *desk, struct place spot);

void hand_release(struct desk *desk);

/* Lets go. What the pen has drawn stays, and so does a selection; a preview goes. */
void hand_let_go(struct desk *desk);

/* Uses a tool that acts at a cell, whatever the present tool is. */
void hand_apply(struct desk *desk, enum tool tool);

/* Moves one side out, or in if `lines` is negative, in the draft. */
bool hand_resize(struct desk *desk, enum direction side, int lines, struct failure *failure);

/* Drafts what a release would make, unless that is done already. */
void hand_preview(struct desk *desk);

enum cell_kind hand_ink(const struct desk *desk);

/* What to do next with the present tool. */
const char *hand_advice(const struct desk *desk);

#endif
