/* Saves the web page of a recorded program, with what was inferred and found. */
#ifndef MAZEWALK_WEB_PROGRAM_PAGE_H
#define MAZEWALK_WEB_PROGRAM_PAGE_H

#include "base/progress.h"
#include "run/replay/program_replay.h"

/* Whether the run has a finding and is so long that its page holds only parts of it. */
bool program_page_is_cut(const struct program_replay *replay);

/* The page opens at `position`. `progress` may be NULL. */
bool program_page_save(const char *path, const struct program_replay *replay,
                       struct replay_position position, const struct progress *progress,
                       struct failure *failure);

#endif
