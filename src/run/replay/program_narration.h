/* A recorded program's events, and what was inferred of it, in plain words. */
#ifndef MAZEWALK_RUN_REPLAY_PROGRAM_NARRATION_H
#define MAZEWALK_RUN_REPLAY_PROGRAM_NARRATION_H

#include "explain/explanation.h"
#include "run/replay/replay_moment.h"

/* Writes the sentence. The explanation has its variables already. */
void narrate_moment(struct explanation *explanation, const struct replay_moment *moment);

/* The same for a call that waits, which the reader has selected. */
void narrate_waiting_call(struct explanation *explanation, const struct replay_moment *moment,
                          int64_t rank);

/* "solve: recursive; row y, column x; grid maze; wall 1". */
void narrate_inference(const struct inference *inference, char *text, size_t size);

/* "ignored-result, hw.py:12". */
struct phrase finding_phrase(const struct finding *finding);

#endif
