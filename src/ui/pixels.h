/* Draws a maze at the scales where a cell has no character to itself, and so no symbol. */
#ifndef MAZEWALK_UI_PIXELS_H
#define MAZEWALK_UI_PIXELS_H

#include "ui/spot_appearance.h"

enum {
    MOST_SAMPLED_ENTRIES = 1 << 13
};

void pixels_draw(const struct viewport *viewport, const struct annotated_maze *shown);

/*
 * Takes up to `most` of a list's entries: evenly spaced ones or, of a priority queue, the first to
 * leave. Returns how many.
 */
size_t sample_entries(const struct scene *scene, list_entry *entries, size_t most);

#endif
