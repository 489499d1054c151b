/* The claims of an "expect" line. */
#ifndef MAZEWALK_LESSONS_CLAIMS_H
#define MAZEWALK_LESSONS_CLAIMS_H

#include "engine/scene.h"

/* Fails unless each of a list such as "depth 5, here 2,3" is true of the scene. */
bool claims_hold(const struct scene *scene, const char *claims, struct failure *failure);

#endif
