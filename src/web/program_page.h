/* Saves the web page of a recorded program, with what was inferred and found. */
#ifndef MAZEWALK_WEB_PROGRAM_PAGE_H
#define MAZEWALK_WEB_PROGRAM_PAGE_H

#include "base/progress.h"
#include "run/replay/program_replay.h"

/* The page opens at `position`. `progress` may be NULL. */
bool program_page_save(const char *path, const struct program_replay *replay,
                       struct replay_position position, const struct progress *progress,
                       struct failure *failure);

#endif
