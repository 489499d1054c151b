/* Finds recursive searches: two integers that differ by one move between a call and its caller. */
#ifndef MAZEWALK_RUN_INFER_RECURSION_H
#define MAZEWALK_RUN_INFER_RECURSION_H

#include "run/infer/candidate.h"

void recursion_find(struct candidate_finder *finder);

#endif
