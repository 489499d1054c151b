/* The variables of one call of a recorded program. */
#ifndef MAZEWALK_RUN_REPLAY_VARIABLE_LINES_H
#define MAZEWALK_RUN_REPLAY_VARIABLE_LINES_H

#include <stdio.h>

#include "explain/explanation.h"
#include "run/replay/replay_moment.h"

/* Its own, and then the globals. */
void variable_lines_make(struct explanation *explanation, const struct replay_moment *moment,
                         uint32_t call);

/* Prints the same at length: a grid with a row to a line, and an object with a field to a line. */
void variable_lines_print(FILE *out, const struct replay_moment *moment, uint32_t call);

#endif
