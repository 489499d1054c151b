/* A way from the start to a cell, at two bits a move. */
#ifndef MAZEWALK_ENGINE_PATH_H
#define MAZEWALK_ENGINE_PATH_H

#include <stdio.h>

#include "engine/scene.h"

/* All zeros is an empty path. */
struct path {
    size_t moves;
    uint64_t *words;    /* filled from the path's end, as the links give the moves */
    uint64_t last_word; /* its low bits are the first move */
    size_t capacity;
};

/* Follows the scene's links from `end` back to the start, replacing what `path` held. */
bool path_trace(struct path *path, const struct scene *scene, cell_id end, struct failure *failure);

/* Move 0 leaves the start. */
enum direction path_move(const struct path *path, size_t index);

/* As letters: "ESEE". */
void path_print(FILE *out, const struct path *path);

void path_free(struct path *path);

#endif
