/* Names what is wrong with a run, the cause before its effects. */
#ifndef MAZEWALK_RUN_INFER_FINDINGS_H
#define MAZEWALK_RUN_INFER_FINDINGS_H

#include "run/infer/review.h"

/* With no search, the review has only its recording and its inference. */
void findings_make(struct search_review *review);

#endif
