#include "ui/ruler.h"

#include <stdio.h>

#include "ui/canvas.h"

static int64_t pixel_of_cell(const struct viewport *viewport, int64_t cell)
{
    return viewport_pixel_of_spot(viewport,
                                  (int)(viewport->style == STYLE_THIN ? 2 * cell + 1 : cell));
}

/* The first of 1, 2, 5, 10, 20... cells that spans this many pixels. */
static int64_t spacing_for(const struct viewport *viewport, int pixels)
{
    static const int leading[] = {1, 2, 5};

    for (int64_t power = 1;; power *= 10)
        for (size_t i = 0; i < COUNT_OF(leading); i++)
            if (leading[i] * power * viewport->pitch >= (int64_t)pixels * viewport->shrink)
                return leading[i] * power;
}

static int64_t first_numbered(const struct viewport *viewport, int64_t pixel, int64_t spacing)
{
    return pixel * viewport->shrink / viewport->pitch / spacing * spacing;
}

static void draw_row_numbers(const struct viewport *viewport)
{
    const struct rect area = viewport->area;
    const int64_t spacing = spacing_for(viewport, viewport_is_roomy(viewport) ? 1 : 5);

    for (int64_t row = first_numbered(viewport, viewport->top, spacing); row < viewport->rows;
         row += spacing) {
        const int64_t down = pixel_of_cell(viewport, row) - viewport->top;
        struct rect line = {area.y + (int)(down / viewport->row_pixels),
                            area.x - viewport->ruler_width, 1, viewport->ruler_width};

        if (down / viewport->row_pixels >= area.height)
            return;
        if (down >= 0 && viewport->ruler_width == 1)
            canvas_print(&line, STYLE_DIM, "%d", (int)(row % 10));
        else if (down >= 0)
            canvas_print(&line, STYLE_DIM, "%*d", viewport->ruler_width - 1, (int)row);
    }
}

static void draw_column_numbers(const struct viewport *viewport)
{
    const struct rect area = viewport->area;
    const int digits = snprintf(NULL, 0, "%d", viewport->cols - 1);
    const int64_t spacing = spacing_for(viewport, digits + (viewport_is_roomy(viewport) ? 1 : 3));

    for (int64_t col = first_numbered(viewport, viewport->left, spacing); col < viewport->cols;
         col += spacing) {
        const int64_t across = pixel_of_cell(viewport, col) - viewport->left;
        struct rect line = {area.y - 1, area.x + (int)across, 1, digits};

        if (across + snprintf(NULL, 0, "%d", (int)col) > area.width)
            return;
        if (across >= 0)
            canvas_print(&line, STYLE_DIM, "%d", (int)col);
    }
}

void ruler_draw(const struct viewport *viewport)
{
    if (viewport->ruler_width == 0 || viewport->area.height == 0 || viewport->area.width == 0)
        return;
    draw_row_numbers(viewport);
    draw_column_numbers(viewport);
}
