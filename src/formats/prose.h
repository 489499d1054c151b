/* Tells words from the letters that a maze is made of. */
#ifndef MAZEWALK_FORMATS_PROSE_H
#define MAZEWALK_FORMATS_PROSE_H

#include "formats/lines.h"

enum {
    SAMPLE_BYTES = 512 /* of a line are enough to tell what kind it is */
};

/* `cells` are the letters that may be wall or floor. */
bool prose_has_word(const struct lines *line, const char *cells);

#endif
