/* Finds loops by their variables: two integers that always move next to somewhere they have been.
 */
#ifndef MAZEWALK_RUN_INFER_VARIABLES_H
#define MAZEWALK_RUN_INFER_VARIABLES_H

#include "run/infer/candidate.h"

void variables_find(struct candidate_finder *finder);

#endif
