/* The variables of one call of a recorded program. */
#ifndef MAZEWALK_RUN_REPLAY_VARIABLE_LINES_H
#define MAZEWALK_RUN_REPLAY_VARIABLE_LINES_H

#include "explain/explanation.h"
#include "run/replay/replay_moment.h"

/* Its own, and then the globals. */
void variable_lines_make(struct explanation *explanation, const struct replay_moment *moment,
                         uint32_t call);

#endif
