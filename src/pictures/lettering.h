/* One line of text, in the one typeface of every picture and page. */
#ifndef MAZEWALK_PICTURES_LETTERING_H
#define MAZEWALK_PICTURES_LETTERING_H

#include <cairo.h>
#include <stdbool.h>
#include <stdint.h>

#define DIGIT_WIDTH 0.64 /* of the type's size */

enum alignment {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
};

struct type {
    double size;
    bool bold;
    enum alignment alignment;
};

/* `y` is halfway up a capital. Returns the width. */
double lettering_show(cairo_t *cr, struct type type, double x, double y, const char *text);
void lettering_show_number(cairo_t *cr, struct type type, double x, double y, int64_t number);

/* Shows a user's text, cut to `width`; or nothing, if the typeface lacks some of its letters. */
void lettering_show_within(cairo_t *cr, struct type type, double x, double y, double width,
                           const char *text);

double lettering_width(cairo_t *cr, struct type type, const char *text);

static inline int digits_of(uint64_t number)
{
    int digits = 1;

    while ((number /= 10) > 0)
        digits++;
    return digits;
}

#endif
