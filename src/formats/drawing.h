/* What the readers of other people's drawn walls share. */
#ifndef MAZEWALK_FORMATS_DRAWING_H
#define MAZEWALK_FORMATS_DRAWING_H

#include "formats/lattice.h"

/* The greatest common divisor; 0 stands for no step yet. */
size_t common_step(size_t a, size_t b);

/* Has `add_lines` fill a lattice that has its geometry, then makes the maze and finds its marks. */
bool drawing_read(struct lattice *lattice, bool (*add_lines)(struct lattice *lattice));

#endif
