/* The benchmark's mazes: files in the current folder, each made when it is first asked for. */
#ifndef MAZEWALK_BENCH_SPECIMENS_H
#define MAZEWALK_BENCH_SPECIMENS_H

#include "bench/bench.h"

enum kind {
    KIND_BACKTRACKER,
    KIND_KRUSKAL,
    KIND_BRAIDED,
    KIND_OPEN, /* a quarter of the cells, or of the places for thin walls, are blocked */
    KIND_CORRIDOR,
    KINDS
};

struct specimen {
    char path[64];
    double cells;
};

extern const char *const kind_names[KINDS];

/* `column` is an index of the setting's sides. */
struct specimen specimen_get(const struct setting *setting, int column, enum kind kind);

/* The side in the style's own cells. */
int specimen_side(const struct setting *setting, int column);

#endif
