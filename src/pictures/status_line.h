/* The line under a picture of a run that says where the run stands. */
#ifndef MAZEWALK_PICTURES_STATUS_LINE_H
#define MAZEWALK_PICTURES_STATUS_LINE_H

#include "engine/scene.h"
#include "pictures/surface.h"

/*
 * The run's name, step, outcome and counters; and on request the size of its list, for a picture
 * with no pane to show that. The text is smaller than `size` if it has to be.
 */
void draw_status_line(struct surface *surface, const struct scene *scene, bool has_list_size,
                      struct rectangle frame, double size);

#endif
