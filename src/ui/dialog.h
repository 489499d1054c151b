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

/* Returns the index of the choice taken. Enter takes the first, so make that the safe one. */
int dialog_choose(struct app *app, const char *title, const char *question,
                  const struct choice *choices, int count);

/* Returns the index of the item picked. */
int dialog_list(struct app *app, const char *title, const char *const *items, int count,
                int selected);

struct list_dialog {
    const char *title;
    const char *const *items;
    int count;
    int selected; /* at first, and then as the user left it */

    /* Optional: draws something about the selected item beside the list. */
    void (*draw_preview)(void *context, int index, struct rect area);
    void *context;

    char typed[PATH_MAX]; /* what the user has typed to find an item */
};

/* The same with more control. Returns whether an item was picked. */
bool dialog_browse(struct app *app, struct list_dialog *list);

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

/* Draws an empty box in the middle of `area`, with this much room inside. Returns that room. */
struct rect dialog_frame(struct rect area, const char *title, int height, int width);

#endif
