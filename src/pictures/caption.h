/* The two lines under a picture of a run: where the run stands, and what its symbols mean. */
#ifndef MAZEWALK_PICTURES_CAPTION_H
#define MAZEWALK_PICTURES_CAPTION_H

#include "pictures/paint.h"

/* The room that it needs, in sizes of type. */
enum {
    CAPTION_WIDTH = 36,
    CAPTION_HEIGHT = 4
};

void caption_paint(cairo_t *cr, const struct painting *painting, struct point corner, double width,
                   double size);

#endif
