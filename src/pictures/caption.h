/* The two lines under a picture of a run: where the run stands, and what its symbols mean. */
#ifndef MAZEWALK_PICTURES_CAPTION_H
#define MAZEWALK_PICTURES_CAPTION_H

#include "pictures/drawing.h"

/* The room that it needs, in sizes of text. */
enum {
    CAPTION_WIDTH = 36,
    CAPTION_HEIGHT = 4
};

void draw_caption(struct surface *surface, const struct maze_drawing *drawing,
                  struct rectangle frame, double size);

#endif
