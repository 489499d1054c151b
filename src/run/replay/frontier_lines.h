/* The lines that show the stack, queue or heap of a search that loops. */
#ifndef MAZEWALK_RUN_REPLAY_FRONTIER_LINES_H
#define MAZEWALK_RUN_REPLAY_FRONTIER_LINES_H

#include "explain/list_lines.h"
#include "run/replay/replay_moment.h"

/* Whether the search has one. */
bool frontier_exists(const struct inference *inference);

/* In the order in which its cells are going to leave. */
void frontier_lines_make(struct list_lines *list, const struct replay_moment *moment, int rows);

/* "east from 2,2", or "the start". */
struct phrase origin_phrase(const struct inference *inference, uint32_t push);

#endif
