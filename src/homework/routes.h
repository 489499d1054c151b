/* Picks lists of cells and of moves out of the labels and chatter around them. */
#ifndef MAZEWALK_HOMEWORK_ROUTES_H
#define MAZEWALK_HOMEWORK_ROUTES_H

#include "homework/answer.h"
#include "homework/remarks.h"

/* Adds a part for each path in `size` bytes of lines, which end with zero bytes. */
bool routes_read(struct answer *answer, const struct maze *maze, const char *text, size_t size,
                 enum denial *denial, struct failure *failure);

#endif
