/* A small picture of a maze file, for the file browser. */
#ifndef MAZEWALK_UI_FILES_MAZE_PREVIEW_H
#define MAZEWALK_UI_FILES_MAZE_PREVIEW_H

#include <limits.h>

#include "maze/maze.h"
#include "ui/rect.h"

/* The file that was drawn last, so that it is read only once. All zeros is none. */
struct maze_preview {
    char path[PATH_MAX];
    struct maze maze;
    cell_id first_goal;
    struct failure failure; /* why there is no maze */
};

void maze_preview_draw(struct maze_preview *preview, const char *path, struct rect area);

/* Leaves all zeros. */
void maze_preview_free(struct maze_preview *preview);

#endif
