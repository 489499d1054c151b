/* A name or a few words as a mask (mask.h), in letters that can be read when filled with maze. */
#ifndef MAZEWALK_GENERATORS_WORD_H
#define MAZEWALK_GENERATORS_WORD_H

#include "maze/maze.h"

/*
 * Given the rooms that are available in `size`, sets it to those that the text takes up. That is
 * more only if the smallest legible letters do not fit. Fails, naming the cause, if the text is too
 * long or blank, or has a character that the font lacks.
 */
bool word_measure(const char *text, struct place *size, struct failure *failure);

/*
 * Draws the text, centred, in the largest letters that fit, with lines broken at spaces. The size
 * is one in which they do fit, or else 0x0, which gives one that shows the text well.
 */
bool word_make_mask(struct maze *mask, const char *text, int rows, int cols,
                    struct failure *failure);

#endif
