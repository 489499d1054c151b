/* A PNG picture, reduced to the few shades that matter in a maze. */
#ifndef MAZEWALK_FORMATS_IMAGE_H
#define MAZEWALK_FORMATS_IMAGE_H

#include "formats/lines.h"
#include "maze/maze.h"

enum shade {
    SHADE_CLEAR, /* transparent */
    SHADE_PAPER,
    SHADE_INK,
    SHADE_GREEN,
    SHADE_RED,
    SHADE_BLUE,
    SHADE_COLOUR, /* any other */
    SHADES
};

/*
 * `draw` notes its lattice in a chunk of these 32-bit numbers, as the walls of a corridor or an
 * open field cannot show it. The name's last capital tells editors to drop it if they change the
 * picture.
 */
#define LATTICE_CHUNK "mzLT"

enum lattice_note {
    NOTED_LEFT,
    NOTED_TOP,
    NOTED_COLS,
    NOTED_ROWS,
    NOTED_PITCH,
    NOTED_WALL,  /* the thickness of thin walls; 0 for blocks */
    NOTED_SHAPE, /* 1 if some cells are outside the maze */
    NOTED_NUMBERS
};

struct image {
    struct maze pixels; /* a cell holds an enum shade, so that it can become the maze in place */
    size_t counts[SHADES];
    size_t greys;                  /* how many are neither clearly ink nor clearly paper */
    bool has_own_palette;          /* of four colours, as write_png has */
    bool has_cs50_colour;          /* the floor or the goal of CS50's maze.py */
    uint32_t noted[NOTED_NUMBERS]; /* all zeros without the chunk */
};

/* Whether the input, of which nothing has been taken yet, is a PNG file. */
bool image_is_png(const struct lines *input);

/* The caller frees the pixels, after a failure too. */
bool image_read(struct lines *input, struct image *image, struct failure *failure);

static inline uint8_t *image_row(const struct image *image, int y)
{
    return &image->pixels.cells[maze_cell(&image->pixels, y, 0)];
}

#endif
