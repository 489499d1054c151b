/* The form in which what was inferred of a program can be overruled. */
#ifndef MAZEWALK_UI_RUN_HINTS_FORM_H
#define MAZEWALK_UI_RUN_HINTS_FORM_H

#include <limits.h>

#include "run/infer/inference.h"
#include "ui/app.h"

enum hint_field {
    HINT_FUNCTION,
    HINT_CELL,
    HINT_GRID,
    HINT_MAZE,
    HINT_WALL,
    HINT_START,
    HINT_GOAL
};

enum {
    HINT_FIELDS = HINT_GOAL + 1,
    MOST_TYPED_GOALS = 16
};

/* The hints as text, in which "" overrules nothing. */
struct typed_hints {
    char texts[HINT_FIELDS][PATH_MAX];
    struct place goals[MOST_TYPED_GOALS];
};

void typed_hints_fill(struct typed_hints *typed, const struct inference_hints *hints);

/* Sets those of the hints that the form has. They then point into `typed`. */
bool typed_hints_read(struct typed_hints *typed, struct inference_hints *hints,
                      struct failure *failure);

/* Returns whether the user went through with it. */
bool hints_form_run(struct app *app, const struct inference *inference, struct typed_hints *typed);

#endif
