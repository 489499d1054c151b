/* Finds a drawing of the maze among an answer's lines. */
#ifndef MAZEWALK_HOMEWORK_DRAWING_H
#define MAZEWALK_HOMEWORK_DRAWING_H

#include "homework/overlay.h"

/*
 * Looks through `size` bytes of lines that end with zero bytes, and overwrites those of any
 * picture. Of several drawings it keeps the last of the best kind. False if memory runs out. The
 * caller frees `symbols` in either case.
 */
bool drawing_find(struct answer_drawing *drawing, const struct maze *maze, char *text, size_t size);

#endif
