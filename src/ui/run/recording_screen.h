/* What is shown while a program is being recorded: its progress, and its console if it waits. */
#ifndef MAZEWALK_UI_RUN_RECORDING_SCREEN_H
#define MAZEWALK_UI_RUN_RECORDING_SCREEN_H

#include "run/record/record.h"

/*
 * As record_program, but Esc stops the recording. If `reads_keyboard`, the program's input is what
 * the user types, in place of the request's.
 */
bool recording_screen_run(const struct record_request *request, bool reads_keyboard,
                          struct recording *recording, char **diagnostics, struct failure *failure);

#endif
