/* Works out what the panes say at each event of a recorded program. */
#ifndef MAZEWALK_RUN_REPLAY_PROGRAM_EXPLAINER_H
#define MAZEWALK_RUN_REPLAY_PROGRAM_EXPLAINER_H

#include "explain/explanation.h"

extern const struct explainer program_explainer;

#endif
