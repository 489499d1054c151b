/*
 * A canvas as bytes that index a fixed palette, for PNG and GIF. cairo draws it a small tile at a
 * time, so neither its limit on an image's size nor four bytes a pixel come into it.
 */
#ifndef MAZEWALK_PICTURES_RASTER_H
#define MAZEWALK_PICTURES_RASTER_H

#include "pictures/canvas.h"

enum {
    TILE = 128, /* pixels a side */
    PALETTE_SIZE = 256,
    MATCH_BITS = 12
};

struct raster {
    struct colour palette[PALETTE_SIZE];
    int colours;
    struct match {
        uint32_t pixel;
        uint8_t index;
    } matches[1 << MATCH_BITS]; /* recent searches of the palette */
    cairo_surface_t *tile;
    uint8_t pixels[]; /* rows as wide as the canvas */
};

/* With pixels for this many rows. NULL if memory runs out. */
struct raster *raster_create(const struct canvas *canvas, int rows, struct failure *failure);
void raster_destroy(struct raster *raster);

/* Draws the canvas's tile at x, y into the pixels, with its top at `row`. */
bool raster_paint_tile(struct raster *raster, const struct canvas *canvas, int x, int y, int row,
                       struct failure *failure);

#endif
