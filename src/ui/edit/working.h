/* A sign of life before a job that cannot be done between two frames. */
#ifndef MAZEWALK_UI_EDIT_WORKING_H
#define MAZEWALK_UI_EDIT_WORKING_H

#include <stddef.h>

/* Shows it in place of the hint bar until the next frame, if this many cells take a while. */
void working_show(size_t cells);

#endif
