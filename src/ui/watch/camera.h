/* Chooses which part of a zoomed maze is in sight, and draws a map that shows where that is. */
#ifndef MAZEWALK_UI_WATCH_CAMERA_H
#define MAZEWALK_UI_WATCH_CAMERA_H

#include "ui/spot_appearance.h"

struct camera {
    struct place focus;  /* the spot that it follows */
    bool is_gliding;     /* it has not got there yet */
    struct viewport map; /* whose area is empty while the whole maze is in sight */
};

/* Scrolls after the search: at once or, if it `glides`, a little with each frame. */
void camera_follow(struct camera *camera, struct viewport *viewport,
                   const struct annotated_maze *shown, bool glides);

void camera_draw_map(struct camera *camera, const struct viewport *viewport,
                     const struct annotated_maze *shown);

#endif
