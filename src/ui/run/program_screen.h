/* The screen of `mazewalk run`. It records a program, shows it, and records it again on request. */
#ifndef MAZEWALK_UI_RUN_PROGRAM_SCREEN_H
#define MAZEWALK_UI_RUN_PROGRAM_SCREEN_H

#include "run/infer/inference.h"
#include "run/record/record.h"
#include "ui/app.h"

struct program_launch {
    struct record_request request;
    bool reads_keyboard; /* in place of the request's input */
    struct inference_hints hints;

    /* What the screen leaves. */
    char *diagnostics;    /* of a first run that failed, as in record_program */
    size_t finding_count; /* of the last run */
};

/* Fails if the first run does. */
bool program_screen_run(struct app *app, struct program_launch *launch, struct failure *failure);

extern const struct keymap program_keys;

#endif
