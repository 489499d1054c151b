/* The small shapes that stand in a cell. Each is centred on a point, in a square of side `size`. */
#ifndef MAZEWALK_PICTURES_SYMBOLS_H
#define MAZEWALK_PICTURES_SYMBOLS_H

#include "engine/scene.h"
#include "pictures/inks.h"

enum {
    SMALLEST_SYMBOL = 10 /* pixels; below this there is only colour */
};

struct point {
    double x, y;
};

/* Each role has a strong ink for its symbol or line, and a pale one that text can stand on. */
struct role_inks {
    enum ink strong, tint;
};

extern const struct role_inks role_inks[ROLES];

/* A dot, a cross, a ring or, for a legend, a piece of line. */
void symbol_of_role(cairo_t *cr, const struct colour *inks, struct point at, double size,
                    enum role role);

/* A disc with a letter on it; `ink` is INK_START or INK_GOAL. */
void symbol_of_end(cairo_t *cr, const struct colour *inks, struct point at, double size,
                   enum ink ink);

/* A frame round the cell that the algorithm stands on. */
void symbol_of_here(cairo_t *cr, const struct colour *inks, struct point at, double size);

/* These two are in the present ink. */
void symbol_of_star(cairo_t *cr, struct point at, double size);
void symbol_of_square(cairo_t *cr, struct point at, double size);

#endif
