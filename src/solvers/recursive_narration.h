/* Tells what the recursive solver's calls are doing. These are for its descriptor. */
#ifndef MAZEWALK_SOLVERS_RECURSIVE_NARRATION_H
#define MAZEWALK_SOLVERS_RECURSIVE_NARRATION_H

#include "explain/narration.h"

void recursive_narrate(const struct scene *scene, struct narration *narration);

#endif
