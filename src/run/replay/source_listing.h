/* A recorded program's source as one listing: each file in turn, named if there are several. */
#ifndef MAZEWALK_RUN_REPLAY_SOURCE_LISTING_H
#define MAZEWALK_RUN_REPLAY_SOURCE_LISTING_H

#include "explain/listing.h"
#include "run/replay/program_replay.h"

/* The lines that cause the findings are faulty. After a failure there is nothing to free. */
bool source_listing_make(struct listing *listing, const struct program_replay *replay,
                         struct failure *failure);

/* Where a line of a file stands in that listing, or NO_LINE. */
int source_listing_index(const struct recording *recording, uint32_t file, uint32_t line);

#endif
