/* The small shapes that stand in a cell. Each is centred on a point, in a square of side `size`. */
#ifndef MAZEWALK_PICTURES_MAZE_SYMBOLS_H
#define MAZEWALK_PICTURES_MAZE_SYMBOLS_H

#include "engine/scene.h"
#include "pictures/surface/surface.h"

enum {
    SMALLEST_SYMBOL = 10 /* pixels; below this there is only colour */
};

/* A dot, a cross, a ring or, for a legend, a piece of line: colour alone never tells a role. */
void draw_role_symbol(struct surface *surface, struct point at, double size, uint32_t colour,
                      enum role role);

/* A disc with "S" or "G" on it. */
void draw_end_symbol(struct surface *surface, struct point at, double size, uint32_t colour,
                     const char *letter);

/* A frame just inside the square. */
void draw_frame_symbol(struct surface *surface, struct point at, double size, uint32_t colour);

/* A ring just inside the square, with room for a number in it. */
void draw_ring(struct surface *surface, struct point at, double size, uint32_t colour);

/* A crossed frame, for a rejected call. A wall under it still shows. */
void draw_rejection_symbol(struct surface *surface, struct point at, double size);

/* An arrowhead at the edge of the square, for a way that is being looked at. */
void draw_look_symbol(struct surface *surface, struct point at, double size, enum direction side);

/* An arrowhead in the middle of the square, for the way that a walker faces. */
void draw_walker_symbol(struct surface *surface, struct point at, double size,
                        enum direction heading);

void draw_star(struct surface *surface, struct point at, double size, uint32_t colour);
void draw_square(struct surface *surface, struct point at, double size, uint32_t colour);

#endif
