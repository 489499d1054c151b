/* The colours of a picture, as a table by use. */
#ifndef MAZEWALK_PICTURES_INKS_H
#define MAZEWALK_PICTURES_INKS_H

#include <cairo.h>
#include <stdint.h>

enum ink {
    INK_PAPER,
    INK_WALL,
    INK_GRID,
    INK_TEXT,
    INK_START,
    INK_GOAL,
    INK_HERE,
    INK_VISITED,
    INK_VISITED_TINT,
    INK_DEAD,
    INK_DEAD_TINT,
    INK_WAITING,
    INK_WAITING_TINT,
    INK_TRAIL,
    INK_TRAIL_TINT,
    INK_PATH,
    INK_PATH_TINT
};

enum {
    INKS = INK_PATH_TINT + 1
};

struct colour {
    uint8_t red, green, blue;
};

extern const struct colour colour_inks[INKS];

/* Black, white and grey, for a maze with no more than its path in it. */
extern const struct colour print_inks[INKS];

void ink_use(cairo_t *cr, struct colour colour);

#endif
