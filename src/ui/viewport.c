#include "ui/viewport.h"

#include <stdio.h>

#include "ui/theme.h"

enum {
    NARROW_PANE = 24 /* has no columns to spare for rulers */
};

/* The levels from 0 have these pitches; each one after them halves the size again. */
static const int pitches[] = {12, 8, 6, 4, 2, 1};

/* The level at which a spot is a pixel. */
static int pixel_level(const struct viewport *viewport)
{
    return (int)COUNT_OF(pitches) - (viewport->style == STYLE_THIN ? 2 : 1);
}

static void set_level(struct viewport *viewport, int level)
{
    viewport->level = level;
    viewport->pitch = pitches[MIN(level, pixel_level(viewport))];
    viewport->shrink = 1 << MAX(level - pixel_level(viewport), 0);
    viewport->row_pixels =
        viewport_is_roomy(viewport) || (theme_has_colour() && theme_has_unicode()) ? 2 : 1;
}

static int64_t pixels_across(const struct viewport *viewport, int cells)
{
    const int64_t pixels = (int64_t)cells * viewport->pitch + (viewport->style == STYLE_THIN);

    return (pixels + viewport->shrink - 1) / viewport->shrink;
}

static int64_t screen_rows(const struct viewport *viewport)
{
    return (pixels_across(viewport, viewport->rows) + viewport->row_pixels - 1) /
           viewport->row_pixels;
}

static int ruler_width(const struct viewport *viewport)
{
    return snprintf(NULL, 0, "%d ", viewport->rows - 1);
}

static bool fits(const struct viewport *viewport, bool with_rulers)
{
    return screen_rows(viewport) + with_rulers <= viewport->pane.height &&
           pixels_across(viewport, viewport->cols) + (with_rulers ? ruler_width(viewport) : 0) <=
               viewport->pane.width;
}

/* The narration speaks in coordinates, so rulers are worth one level, but never the cells' symbols.
 */
static void choose_level(struct viewport *viewport)
{
    const int least_roomy = pixel_level(viewport) - 1;

    for (int level = 0; level <= pixel_level(viewport); level++) {
        set_level(viewport, level);
        if (fits(viewport, level < least_roomy))
            return;
    }
}

static void keep_in_bounds(struct viewport *viewport)
{
    const int64_t spare_rows = screen_rows(viewport) - viewport->area.height;

    viewport->top =
        CLAMP(viewport->top / viewport->row_pixels, 0, spare_rows) * viewport->row_pixels;
    viewport->left =
        CLAMP(viewport->left, 0, pixels_across(viewport, viewport->cols) - viewport->area.width);
}

static void lay_out(struct viewport *viewport)
{
    const bool has_rulers =
        fits(viewport, true) || (!fits(viewport, false) && viewport->pane.width >= NARROW_PANE);
    const int width = viewport->ruler_width = has_rulers ? ruler_width(viewport) : 0;
    const struct rect pane = viewport->pane;

    viewport->area =
        rect_centred(pane, (int)MIN(screen_rows(viewport) + has_rulers, pane.height),
                     (int)MIN(pixels_across(viewport, viewport->cols) + width, pane.width));
    rect_cut_top(&viewport->area, has_rulers);
    rect_cut_left(&viewport->area, width);
    keep_in_bounds(viewport);
}

void viewport_place(struct viewport *viewport, const struct maze *maze, struct rect pane)
{
    viewport->style = maze->style;
    viewport->rows = maze->rows;
    viewport->cols = maze->cols;
    viewport->pane = pane;
    if (viewport->is_zoomed)
        set_level(viewport, viewport->level);
    else
        choose_level(viewport);
    lay_out(viewport);
}

int viewport_spot_of_pixel(const struct viewport *viewport, int64_t pixel)
{
    if (!viewport_is_roomy(viewport))
        return (int)(pixel * viewport->shrink);

    const int cell = (int)(pixel / viewport->pitch);
    return viewport->style == STYLE_THIN ? 2 * cell + (pixel % viewport->pitch != 0) : cell;
}

int64_t viewport_pixel_of_spot(const struct viewport *viewport, int spot)
{
    if (!viewport_is_roomy(viewport))
        return spot / viewport->shrink;
    if (viewport->style == STYLE_THIN)
        return (int64_t)spot * viewport->pitch / 2;
    return (int64_t)spot * viewport->pitch + (viewport->pitch - 1) / 2;
}

struct place viewport_spot_at(const struct viewport *viewport, int y, int x)
{
    if (viewport->pitch == 0) /* never yet drawn */
        return (struct place){0, 0};

    const int64_t down = viewport->top + (int64_t)(y - viewport->area.y) * viewport->row_pixels;
    const int64_t across = viewport->left + x - viewport->area.x;
    const int64_t last_down = pixels_across(viewport, viewport->rows) - 1;
    const int64_t last_across = pixels_across(viewport, viewport->cols) - 1;

    return (struct place){viewport_spot_of_pixel(viewport, CLAMP(down, 0, last_down)),
                          viewport_spot_of_pixel(viewport, CLAMP(across, 0, last_across))};
}

static int64_t shown_height(const struct viewport *viewport)
{
    return (int64_t)viewport->area.height * viewport->row_pixels;
}

static int64_t followed(int64_t first, int64_t shown, int64_t pixel)
{
    return CLAMP(first, pixel + shown / 4 + 2 - shown, pixel - shown / 4);
}

static int64_t settled(int64_t shown, int64_t pixel)
{
    const int64_t page = MAX(shown / 2, 1);

    return pixel / page * page - shown / 4;
}

void viewport_follow(struct viewport *viewport, struct place spot)
{
    if (viewport->is_panned)
        return;
    viewport->top =
        followed(viewport->top, shown_height(viewport), viewport_pixel_of_spot(viewport, spot.row));
    viewport->left =
        followed(viewport->left, viewport->area.width, viewport_pixel_of_spot(viewport, spot.col));
    keep_in_bounds(viewport);
}

void viewport_settle(struct viewport *viewport, struct place spot)
{
    if (viewport->is_panned)
        return;
    viewport->top = settled(shown_height(viewport), viewport_pixel_of_spot(viewport, spot.row));
    viewport->left = settled(viewport->area.width, viewport_pixel_of_spot(viewport, spot.col));
    keep_in_bounds(viewport);
}

void viewport_zoom(struct viewport *viewport, int change, struct place about)
{
    if (viewport->pitch == 0 || viewport->level - change < 0 ||
        (change < 0 && viewport->level >= pixel_level(viewport) && fits(viewport, false)))
        return;

    const int64_t y =
        viewport->area.y +
        (viewport_pixel_of_spot(viewport, about.row) - viewport->top) / viewport->row_pixels;
    const int64_t x =
        viewport->area.x + viewport_pixel_of_spot(viewport, about.col) - viewport->left;

    viewport->is_zoomed = true;
    set_level(viewport, viewport->level - change);
    lay_out(viewport);
    viewport->top =
        viewport_pixel_of_spot(viewport, about.row) - (y - viewport->area.y) * viewport->row_pixels;
    viewport->left = viewport_pixel_of_spot(viewport, about.col) - (x - viewport->area.x);
    keep_in_bounds(viewport);
}

void viewport_reset(struct viewport *viewport)
{
    viewport->is_zoomed = viewport->is_panned = false;
}

static void scroll(struct viewport *viewport, int rows, int cols)
{
    if (viewport->pitch == 0)
        return;
    viewport->is_panned = true;
    viewport->top += (int64_t)rows * viewport->row_pixels;
    viewport->left += cols;
    keep_in_bounds(viewport);
}

void viewport_pan(struct viewport *viewport, enum direction direction)
{
    scroll(viewport, direction_rows(direction) * (viewport->area.height / 4 + 1),
           direction_cols(direction) * (viewport->area.width / 4 + 1));
}

bool viewport_point(struct viewport *viewport, const struct pointer *pointer, enum button button)
{
    const bool is_inside = rect_contains(viewport->pane, pointer->y, pointer->x);
    const bool was_dragging = viewport->is_dragging;

    if (pointer->action >= POINTER_WHEEL_UP) {
        if (is_inside) {
            viewport_zoom(viewport, pointer->action == POINTER_WHEEL_UP ? 1 : -1,
                          viewport_spot_at(viewport, pointer->y, pointer->x));
            viewport->is_panned = true;
        }
        return is_inside;
    }
    if (pointer->action == POINTER_DRAG && was_dragging)
        scroll(viewport, viewport->drag_y - pointer->y, viewport->drag_x - pointer->x);
    else
        viewport->is_dragging =
            pointer->action == POINTER_PRESS && pointer->button == button && is_inside;
    viewport->drag_y = pointer->y;
    viewport->drag_x = pointer->x;
    return viewport->is_dragging || (was_dragging && pointer->action == POINTER_RELEASE);
}
