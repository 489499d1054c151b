/* The lines that show a recorded program's calls. */
#ifndef MAZEWALK_RUN_REPLAY_CALL_LINES_H
#define MAZEWALK_RUN_REPLAY_CALL_LINES_H

#include "explain/list_lines.h"
#include "run/replay/replay_moment.h"

void call_lines_make(struct list_lines *list, const struct replay_moment *moment,
                     struct list_room room);

/* "solve(1, 2)". Its arguments give way, if it would be longer than `width` bytes. */
struct phrase call_phrase(const struct recording *recording, uint32_t call, int width);

/* What a finished call gave its caller: "False". It is "" if there was no result. */
struct phrase result_phrase(const struct recording *recording, uint32_t call, int width);

#endif
