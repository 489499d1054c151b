/* What each format of picture provides. */
#ifndef MAZEWALK_PICTURES_WRITER_H
#define MAZEWALK_PICTURES_WRITER_H

#include <stdio.h>

#include "pictures/picture.h"

/* What a picture shows. */
struct subject {
    const struct maze *maze;
    const struct scene *scene; /* NULL for the bare maze */
    struct picture_options options;
};

struct picture_writer {
    /* Errors of the stream are left for its owner to find. */
    bool (*write)(FILE *out, const struct subject *subject, const struct progress *progress,
                  struct failure *failure);
    const char *lacks; /* instead, the library that this build does not have */
};

extern const struct picture_writer png_picture, svg_picture, pdf_picture, gif_picture;

#endif
