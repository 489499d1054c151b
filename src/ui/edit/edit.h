/* The editor's screen, and what keeps a drawing from being lost outside it. */
#ifndef MAZEWALK_UI_EDIT_EDIT_H
#define MAZEWALK_UI_EDIT_EDIT_H

#include "ui/app.h"

/* Edits app->document until the user goes back to watching, or the app is ending. */
void edit_run(struct app *app);

/* Before quitting or replacing the document: asks about unsaved changes. False means "stay". */
bool edit_may_discard(struct app *app);

/* At start-up, with the document in place: offers work that an earlier run left unsaved. If the
 * document is a stand-in and no work is taken, the app quits. */
void edit_offer_recovery(struct app *app);

/* When a signal ends the program: keeps unsaved work for edit_offer_recovery. */
void edit_keep_for_recovery(struct app *app);

/* The style and size of an empty room that is drawn and watched at one scale at 80x24. */
struct recipe edit_new_room(void);

/* For the manual; ends with NULL. */
extern const struct keymap *const edit_keymaps[];

#endif
