/* A function for each format of picture. Those whose library is missing are not built. */
#ifndef MAZEWALK_PICTURES_WRITERS_H
#define MAZEWALK_PICTURES_WRITERS_H

#include "pictures/subject.h"
#include "pictures/surface/surface.h"

bool write_png_picture(struct surface *surface, FILE *out, const struct picture_subject *subject);
bool write_svg_picture(struct surface *surface, FILE *out, const struct picture_subject *subject);
bool write_pdf_picture(struct surface *surface, FILE *out, const struct picture_subject *subject);
bool write_gif_picture(struct surface *surface, FILE *out, const struct picture_subject *subject);

#endif
