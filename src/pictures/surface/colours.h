/* The colours of a picture: the shared palette on white paper, or greys for a printer. */
#ifndef MAZEWALK_PICTURES_SURFACE_COLOURS_H
#define MAZEWALK_PICTURES_SURFACE_COLOURS_H

#include "explain/palette.h"

enum {
    COLOUR_PAPER = 0xffffff,
    COLOUR_BLACK = 0x000000,
    COLOUR_WALL = 0x1c1e24,
    COLOUR_GRID = 0xd0d2d6,
    COLOUR_TEXT = 0x14307c /* not black, which would read back as a wall */
};

/* The colours of a maze and its run. */
struct maze_colours {
    uint32_t wall, grid, text, start, goal;
    uint32_t tints[ROLES], lines[ROLES];
};

struct maze_colours colours_of_palette(void);

/* For a maze with no more than its path in it. */
struct maze_colours colours_for_printing(enum maze_style style);

#endif
