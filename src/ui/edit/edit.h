/* The editor's screen. */
#ifndef MAZEWALK_UI_EDIT_EDIT_H
#define MAZEWALK_UI_EDIT_EDIT_H

#include "ui/app.h"
#include "ui/files/recovery_dialog.h"
#include "ui/files/save_dialog.h"

/* Edits app->document until the user goes back to watching, or the app is ending. */
void edit_run(struct app *app);

#define edit_may_discard save_dialog_may_discard
#define edit_offer_recovery recovery_dialog_run
#define edit_keep_for_recovery(app) document_secure(&(app)->document)

/* The style and size of an empty room that is drawn and watched at one scale at 80x24. */
struct recipe edit_new_room(void);

/* For the manual; ends with NULL. */
extern const struct keymap *const edit_keymaps[];

#endif
