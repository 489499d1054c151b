/*
 * A maze as lines of ASCII: the picture part of the program's own format.
 *
 * A block cell is the character at its row and column. A thin cell's centre is at line 2 * row + 1,
 * column 4 * col + 2.
 */
#ifndef MAZEWALK_FORMATS_DIAGRAM_H
#define MAZEWALK_FORMATS_DIAGRAM_H

#include "maze/maze.h"

size_t diagram_height(const struct maze *maze);
size_t diagram_width(const struct maze *maze);

/* Fills diagram_width() characters, with no terminator. A scene's marks in the maze do no harm. */
void diagram_line(const struct maze *maze, size_t line, char *characters);

#endif
