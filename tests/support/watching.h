/* What must hold of any run that is watched. */
#ifndef MAZEWALK_TESTS_WATCHING_H
#define MAZEWALK_TESTS_WATCHING_H

#include "engine/scene.h"

/*
 * Takes over a scene at step 0. Checks its narration and counters at each step, and that seeks in
 * any order find it as it was. Its arrays are as at the end of the run afterwards, and it is
 * closed.
 */
void assert_watchable(struct scene *scene);

#endif
