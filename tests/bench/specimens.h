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
    KIND_FIELD, /* nothing but a border */
    KIND_WIDE,  /* braided strips, 21 cells across */
    KIND_TALL,

    /* The rest have no route: each goal is barred on all four sides. */
    KIND_SEALED_MAZE,
    KIND_SEALED_OPEN,
    KIND_SEALED_FIELD,
    KIND_FEW_GOALS, /* fields with goals here and there */
    KIND_MANY_GOALS,
    KINDS
};

struct specimen {
    char path[64];
    int rows, cols;
    double cells;
};

const char *kind_name(enum kind kind);
bool kind_has_route(enum kind kind);

/* `column` is an index of the setting's sides. */
struct specimen specimen_get(const struct setting *setting, int column, enum kind kind);

/* A block maze as Daedalus reads it: no header, and spaces for the start and goals. */
struct specimen specimen_bare(const struct specimen *maze);

/* The side in the style's own cells. */
int specimen_side(const struct setting *setting, int column);

#endif
