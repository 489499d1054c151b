/* In a picture, the paper around a shaped maze looks like floor. */
#ifndef MAZEWALK_FORMATS_SURROUND_H
#define MAZEWALK_FORMATS_SURROUND_H

#include "formats/reader.h"

/* Turns it into CELL_OUTSIDE, or refuses a maze that cannot be told from it. */
bool surround_find(struct source *source);

#endif
