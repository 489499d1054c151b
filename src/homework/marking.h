/* Reads a path from the marks on a copy of the maze. */
#ifndef MAZEWALK_HOMEWORK_MARKING_H
#define MAZEWALK_HOMEWORK_MARKING_H

#include "homework/answer.h"
#include "homework/copy.h"

/* Adds moves that follow the marks as far as they go; sets `drawn_moves` or `drawing_flaw`. */
bool marking_read(struct answer *answer, const struct copy *copy, struct failure *failure);

#endif
