/* Text in any language: Pango chooses the fonts, shapes the letters and finds the line breaks. */
#ifndef MAZEWALK_PICTURES_CAIRO_FONTS_H
#define MAZEWALK_PICTURES_CAIRO_FONTS_H

#include <cairo.h>

#include "pictures/surface/backend.h"

struct fonts;

/* Like all of GLib, this aborts if memory runs out. */
struct fonts *fonts_open(void);
void fonts_close(struct fonts *fonts);

/* These three are described in renderer.h. */
double fonts_text_width(struct fonts *fonts, struct font font, const char *text);
size_t fonts_text_fit(struct fonts *fonts, struct font font, const char *text, double width,
                      bool keeps_words);
bool fonts_is_right_to_left(struct fonts *fonts, struct font font, const char *text);

/* In cairo's present colour. */
void fonts_draw_text(struct fonts *fonts, cairo_t *cr, const struct text_style *style,
                     struct point at, const char *text);

#endif
