/* The CSS classes and colours that stand for roles and markers. */
#ifndef MAZEWALK_WEB_STYLES_H
#define MAZEWALK_WEB_STYLES_H

#include <stdio.h>

#include "explain/line_marker.h"

const char *style_of_role(enum role role);
const char *style_of_marker(enum marker marker);

/* Prints the palette as CSS: a variable for each colour, and a class for each role. */
void styles_print_palette(FILE *out);

#endif
