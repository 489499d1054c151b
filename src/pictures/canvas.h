/* A whole picture: how large it is, and the title, coordinates and caption round its maze. */
#ifndef MAZEWALK_PICTURES_CANVAS_H
#define MAZEWALK_PICTURES_CANVAS_H

#include "pictures/paint.h"

/* What suits a format, and what it can hold. */
struct medium {
    const char *name;     /* "a PNG" */
    int width, height;    /* a maze is scaled to fill this, if its cells stay legible */
    int legible;          /* pixels a cell */
    int64_t modest_area;  /* past this many pixels, cells shrink further by default */
    int longest;          /* the limit for a side... */
    int64_t largest_area; /* ...and for all the pixels */
    bool is_animated;
};

struct canvas {
    struct painting painting;
    int width, height;
    int left, top; /* the painting's origin */
    int margin;
    int text;        /* the size of type */
    int label;       /* that of the coordinates */
    int caption_top; /* `height`, if there is no caption */
    const char *title;
};

/* Fails, naming the limit, if the medium cannot hold the picture. */
bool canvas_plan(struct canvas *canvas, const struct subject *subject, const struct medium *medium,
                 struct failure *failure);

/* Draws as much as cairo's clip lets show. */
bool canvas_paint(cairo_t *cr, const struct canvas *canvas, const struct progress *progress,
                  struct failure *failure);

#endif
