/* The descriptor of a recorded program, and the steps by which it marks a scene. */
#ifndef MAZEWALK_RUN_REPLAY_PROGRAM_ALGORITHM_H
#define MAZEWALK_RUN_REPLAY_PROGRAM_ALGORITHM_H

#include "run/replay/program_replay.h"

/* For program_replay_open. Its name is the recording's own string. */
struct algorithm program_algorithm(const struct recording *recording,
                                   const struct inference *inference);

#endif
