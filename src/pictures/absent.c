/* Stands in for the files that need a library which this build does not have. */
#include "pictures/writer.h"

const struct picture_writer png_picture = {.lacks = "cairo"}, svg_picture = {.lacks = "cairo"},
                            pdf_picture = {.lacks = "cairo"}, gif_picture = {.lacks = "cairo"};
