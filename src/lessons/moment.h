/* The moment of a caption: what stands between "at" and the colon. */
#ifndef MAZEWALK_LESSONS_MOMENT_H
#define MAZEWALK_LESSONS_MOMENT_H

#include "lessons/dry_run.h"

/*
 * Runs on to a moment such as "push 2,3", "end of bfs" or "goal, line return true". A line is one
 * of this language's.
 */
bool moment_seek(struct dry_run *dry_run, const char *moment, enum language language,
                 struct failure *failure);

/* Whether the text begins as a moment does. */
bool moment_begins(const char *text);

#endif
