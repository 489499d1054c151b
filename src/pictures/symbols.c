#include "pictures/symbols.h"

#include <math.h>

#include "pictures/lettering.h"

enum {
    SMALLEST_LETTERED = 14,
    STAR_CORNERS = 10
};

const struct role_inks role_inks[ROLES] = {
    [ROLE_VISITED] = {INK_VISITED, INK_VISITED_TINT}, [ROLE_DEAD] = {INK_DEAD, INK_DEAD_TINT},
    [ROLE_WAITING] = {INK_WAITING, INK_WAITING_TINT}, [ROLE_TRAIL] = {INK_TRAIL, INK_TRAIL_TINT},
    [ROLE_PATH] = {INK_PATH, INK_PATH_TINT},
};

static void add_circle(cairo_t *cr, struct point at, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, at.x, at.y, radius, 0, 2 * M_PI);
    cairo_close_path(cr);
}

static void add_dash(cairo_t *cr, struct point at, double across, double down)
{
    cairo_move_to(cr, at.x - across, at.y - down);
    cairo_line_to(cr, at.x + across, at.y + down);
}

void symbol_of_role(cairo_t *cr, const struct colour *inks, struct point at, double size,
                    enum role role)
{
    const double arm = round(size * 0.15);

    ink_use(cr, inks[role_inks[role].strong]);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, MAX(size * 0.07, 1.25));
    if (role == ROLE_DEAD) {
        add_dash(cr, at, arm, arm);
        add_dash(cr, at, arm, -arm);
    } else if (role == ROLE_WAITING) {
        add_circle(cr, at, size * 0.22);
    } else {
        /* A dot is a line of no length, which takes far fewer bytes than a circle. */
        cairo_set_line_width(cr, size * (role == ROLE_PATH ? 0.3 : 0.18));
        add_dash(cr, at, role == ROLE_VISITED ? 0 : size * 0.35, 0);
    }
    cairo_stroke(cr);
}

void symbol_of_square(cairo_t *cr, struct point at, double size)
{
    cairo_rectangle(cr, at.x - size / 2, at.y - size / 2, size, size);
    cairo_fill(cr);
}

void symbol_of_end(cairo_t *cr, const struct colour *inks, struct point at, double size,
                   enum ink ink)
{
    const double radius = size / 2 - MAX(size * 0.08, 1.5);

    if (size < SMALLEST_SYMBOL) {
        ink_use(cr, inks[ink]);
        symbol_of_square(cr, at, size);
        return;
    }
    /* A rim of paper keeps the disc's edge from blending with the path into a dark pixel. */
    ink_use(cr, inks[INK_PAPER]);
    add_circle(cr, at, radius + 1.5);
    cairo_fill(cr);
    ink_use(cr, inks[ink]);
    add_circle(cr, at, radius);
    cairo_fill(cr);
    ink_use(cr, inks[INK_PAPER]);
    if (size >= SMALLEST_LETTERED)
        lettering_show(cr, (struct type){radius * 1.4, true, ALIGN_CENTRE}, at.x, at.y,
                       ink == INK_START ? "S" : "G");
}

void symbol_of_here(cairo_t *cr, const struct colour *inks, struct point at, double size)
{
    const double width = MAX(round(size * 0.08), 2), side = size - width;

    ink_use(cr, inks[INK_HERE]);
    if (size < SMALLEST_SYMBOL) {
        symbol_of_square(cr, at, size);
        return;
    }
    cairo_set_line_width(cr, width);
    cairo_rectangle(cr, at.x - side / 2, at.y - side / 2, side, side);
    cairo_stroke(cr);
}

void symbol_of_star(cairo_t *cr, struct point at, double size)
{
    for (int corner = 0; corner < STAR_CORNERS; corner++) {
        const double angle = 2 * M_PI * corner / STAR_CORNERS;
        const double radius = size * (corner % 2 == 0 ? 0.5 : 0.21);

        cairo_line_to(cr, at.x + radius * sin(angle), at.y - radius * cos(angle));
    }
    cairo_fill(cr);
}
