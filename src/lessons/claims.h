/* The claims of an "expect" line: a list such as "depth 5, here 2,3". */
#ifndef MAZEWALK_LESSONS_CLAIMS_H
#define MAZEWALK_LESSONS_CLAIMS_H

#include "engine/scene.h"

/* Fails unless the first of these claims is true of the scene. */
bool claim_holds(const struct scene *scene, const char *claims, struct failure *failure);

/* The claims after the first; "" if there are none. */
const char *claims_rest(const char *claims);

/* Whether the text begins with the name of a figure. */
bool claim_begins(const char *text);

#endif
