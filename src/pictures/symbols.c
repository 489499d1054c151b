#include "pictures/symbols.h"

#include <math.h>

#include "pictures/colours.h"
#include "pictures/typography.h"

enum {
    SMALLEST_LETTERED = 14,
    STAR_CORNERS = 10
};

void draw_role_symbol(struct surface *surface, struct point at, double size, uint32_t colour,
                      enum role role)
{
    const double thin = MAX(size * 0.07, 1.25);

    if (role == ROLE_DEAD) {
        const double arm = round(size * 0.15);
        const double left = at.x - arm, right = at.x + arm, top = at.y - arm, bottom = at.y + arm;

        draw_shape(surface,
                   (struct drawn_shape){
                       SHAPE_LINES, colour, thin, .count = 4,
                       .points = {{left, top}, {right, bottom}, {left, bottom}, {right, top}}});
    } else if (role == ROLE_WAITING) {
        draw_circle(surface, at, size * 0.22, colour, thin);
    } else {
        /* A dot is a line of no length, which takes far fewer bytes than a circle. */
        const double arm = role == ROLE_VISITED ? 0 : size * 0.35;

        draw_line(surface, (struct point){at.x - arm, at.y}, (struct point){at.x + arm, at.y},
                  colour, size * (role == ROLE_PATH ? 0.3 : 0.18));
    }
}

static struct rectangle square_around(struct point at, double side)
{
    return (struct rectangle){at.x - side / 2, at.y - side / 2, side, side};
}

void draw_square(struct surface *surface, struct point at, double size, uint32_t colour)
{
    draw_rectangle(surface, square_around(at, size), colour, 0);
}

void draw_end_symbol(struct surface *surface, struct point at, double size, uint32_t colour,
                     const char *letter)
{
    const double radius = size / 2 - MAX(size * 0.08, 1.5);
    const struct text_style style = {{radius * 1.4, .is_bold = true}, COLOUR_PAPER, ALIGN_CENTRE};

    if (size < SMALLEST_SYMBOL) {
        draw_square(surface, at, size, colour);
        return;
    }
    /* A rim of paper keeps the disc's edge from blending with the path into a dark pixel. */
    draw_circle(surface, at, radius + 1.5, COLOUR_PAPER, 0);
    draw_circle(surface, at, radius, colour, 0);
    if (size >= SMALLEST_LETTERED)
        draw_text(surface, style, at, letter);
}

void draw_frame_symbol(struct surface *surface, struct point at, double size, uint32_t colour)
{
    const double width = MAX(round(size * 0.08), 2);

    if (size < SMALLEST_SYMBOL)
        draw_square(surface, at, size, colour);
    else
        draw_rectangle(surface, square_around(at, size - width), colour, width);
}

void draw_star(struct surface *surface, struct point at, double size, uint32_t colour)
{
    struct drawn_shape star = {SHAPE_POLYGON, colour, .count = STAR_CORNERS};

    for (int corner = 0; corner < STAR_CORNERS; corner++) {
        const double angle = 2 * M_PI * corner / STAR_CORNERS;
        const double radius = size * (corner % 2 == 0 ? 0.5 : 0.21);

        star.points[corner] =
            (struct point){at.x + radius * sin(angle), at.y - radius * cos(angle)};
    }
    draw_shape(surface, star);
}
