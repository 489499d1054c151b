/* A whole picture: how large it is, and where its title, maze, coordinates and caption go. */
#ifndef MAZEWALK_PICTURES_PICTURE_LAYOUT_H
#define MAZEWALK_PICTURES_PICTURE_LAYOUT_H

#include "pictures/drawing.h"
#include "pictures/subject.h"

/* What suits a format, and what it can hold. */
struct format_limits {
    const char *name;     /* "a PNG" */
    int width, height;    /* a maze is scaled to fill this, if its cells stay legible */
    int legible;          /* pixels a cell */
    int64_t modest_area;  /* past this many pixels, cells shrink further by default */
    int longest;          /* the limit for a side... */
    int64_t largest_area; /* ...and for all the pixels */
    bool is_animated;
};

struct picture_layout {
    struct maze_drawing drawing;
    int width, height;
    int left, top; /* the drawing's origin */
    int margin;
    int text_size;
    int label_size; /* of the coordinates; 0 without them */
    const char *title;
    struct rectangle title_frame, caption_frame; /* all zeros for what is absent */
};

/* Fails, naming the limit, if the format cannot hold the picture. */
bool picture_layout_plan(struct picture_layout *layout, struct surface *surface,
                         const struct picture_subject *subject, const struct format_limits *limits);

/* Draws as much of it as can show. */
void draw_picture(struct surface *surface, const struct picture_layout *layout);

#endif
