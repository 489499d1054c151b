/* Prints a worksheet as a PDF in black, white and grey: the exercises, then the answer key. */
#ifndef MAZEWALK_PICTURES_HANDOUT_H
#define MAZEWALK_PICTURES_HANDOUT_H

#include "pictures/worksheet.h"

struct paper {
    const char *name;
    double width, height; /* in points */
};

/* Errors of the stream are left for its owner to find. */
bool handout_write(FILE *out, const struct worksheet *worksheet, const struct paper *paper,
                   const struct progress *progress, struct failure *failure);

#endif
