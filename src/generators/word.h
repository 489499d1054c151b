/* A name or a few words as a mask (mask.h), in letters that can be read when filled with maze. */
#ifndef MAZEWALK_GENERATORS_WORD_H
#define MAZEWALK_GENERATORS_WORD_H

#include "maze/maze.h"

/*
 * Finds the fewest rooms in which the text can be read, with lines broken to fit `width` if they
 * can be. Fails, naming the cause, if it is too long or blank, or has a character that the font
 * lacks.
 */
bool word_least_size(const char *text, int width, struct place *size, struct failure *failure);

/*
 * Draws the text, centred, in the largest letters that fit, with lines broken at spaces. The size
 * is at least word_least_size, or else 0x0, which gives one that shows the text well.
 */
bool word_make_mask(struct maze *mask, const char *text, int rows, int cols,
                    struct failure *failure);

#endif
