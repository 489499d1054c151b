/* Pictures and pages that are made of lines: SVG and PDF. */
#ifndef MAZEWALK_PICTURES_VECTOR_H
#define MAZEWALK_PICTURES_VECTOR_H

#include "pictures/paint.h"

/* Where cairo's bytes go. It must outlive the drawing. */
struct vector_sink {
    FILE *out;
    const struct progress *progress;
    size_t unreported; /* bytes */
};

/* Begins a PDF with pages of this size in points. Any failure shows in vector_finish. */
cairo_t *vector_begin_pdf(struct vector_sink *sink, double width, double height);

/* Writes the file out if it was `drawn`, and in any case frees `cr`. */
bool vector_finish(cairo_t *cr, struct vector_sink *sink, bool drawn, struct failure *failure);

#endif
