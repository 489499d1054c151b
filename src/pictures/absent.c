/* Stands in for the files that need a library which this build does not have. */
#include "pictures/handout.h"
#include "pictures/writer.h"

#ifndef HAVE_CAIRO

const struct picture_writer png_picture = {.lacks = "cairo"}, svg_picture = {.lacks = "cairo"},
                            pdf_picture = {.lacks = "cairo"}, gif_picture = {.lacks = "cairo"};

bool handout_write(FILE *out, const struct worksheet *worksheet, const struct paper *paper,
                   const struct progress *progress, struct failure *failure)
{
    (void)out, (void)worksheet, (void)paper, (void)progress;
    return picture_check_path(".pdf", failure);
}

#else

#ifndef HAVE_PNG
const struct picture_writer png_picture = {.lacks = "libpng"};
#endif

#ifndef HAVE_CGIF
const struct picture_writer gif_picture = {.lacks = "cgif"};
#endif

#endif
