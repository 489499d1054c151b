/* Writes an SVG as it is drawn, with nothing held back. Its text stays text. */
#ifndef MAZEWALK_PICTURES_SURFACE_SVG_H
#define MAZEWALK_PICTURES_SURFACE_SVG_H

#include <stdio.h>

#include "pictures/surface/backend.h"

/* Its target is the stream. */
extern const struct backend svg_backend;

void svg_write_head(FILE *out, int width, int height);
void svg_write_tail(FILE *out);

#endif
