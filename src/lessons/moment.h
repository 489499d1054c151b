/* The moment of a caption: what stands between "at" and the colon. */
#ifndef MAZEWALK_LESSONS_MOMENT_H
#define MAZEWALK_LESSONS_MOMENT_H

#include "lessons/dry_run.h"

/* Runs on to a moment such as "push 2,3" or "end of bfs". */
bool moment_seek(struct dry_run *dry_run, const char *moment, struct failure *failure);

#endif
