#include "ui/edit/edit.h"

const struct keymap *const edit_keymaps[] = {NULL};

void edit_run(struct app *app)
{
    app_notify(app, "The editor is not built yet.");
}

bool edit_may_discard(struct app *app)
{
    (void)app;
    return true;
}

void edit_offer_recovery(struct app *app)
{
    (void)app;
}

void edit_keep_for_recovery(struct app *app)
{
    (void)app;
}
