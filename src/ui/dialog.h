/* Questions to the user. Esc, or a signal, cancels each of them. */
#ifndef MAZEWALK_UI_DIALOG_H
#define MAZEWALK_UI_DIALOG_H

#include "ui/app.h"

enum {
    DIALOG_CANCELLED = -1
};

struct choice {
    char key;
    const char *label;
};

/* Returns the index of the choice taken. Enter takes the first, so that should lose nothing. */
int dialog_choose(struct app *app, const char *title, const char *question,
                  const struct choice *choices, int count);

/* Returns the index of the item picked. */
int dialog_list(struct app *app, const char *title, const char *const *items, int count,
                int selected);

/* Either one of a list of values, or a line of text. */
struct field {
    const char *label;
    const char *const *values;
    int count, chosen;
    char *text; /* if `values` is NULL. What it holds at first is replaced by typing */
    size_t size;
    const char *if_empty; /* what an empty text means, or NULL */
};

/* Lets the fields be changed until Enter. `note` may be NULL. */
bool dialog_form(struct app *app, const char *title, const char *note, struct field *fields,
                 int count);

/* A form with one line of text. */
bool dialog_text(struct app *app, const char *title, const char *label, char *text, size_t size);

/* For the dialogs' own use: clears a box with this much room inside, and returns that room. */
struct rect dialog_frame(struct rect area, const char *title, int height, int width);

#endif
