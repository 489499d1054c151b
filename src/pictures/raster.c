#include "pictures/raster.h"

#include <limits.h>
#include <stdlib.h>

enum {
    BLEND_STEPS = 14
};

#define OPAQUE UINT32_C(0xff000000)

/* The inks that meet at a smooth edge. Walls lie on whole pixels, and need none. */
static const enum ink blends[][2] = {
    {INK_PAPER, INK_START},          {INK_PAPER, INK_GOAL},         {INK_PAPER, INK_TEXT},
    {INK_PAPER, INK_PATH},           {INK_PAPER, INK_TRAIL},        {INK_PAPER, INK_DEAD},
    {INK_PAPER, INK_HERE},           {INK_PAPER, INK_WAITING_TINT}, {INK_VISITED_TINT, INK_VISITED},
    {INK_WAITING_TINT, INK_WAITING}, {INK_VISITED_TINT, INK_TEXT},  {INK_TRAIL_TINT, INK_TEXT},
    {INK_PATH_TINT, INK_TEXT},       {INK_TRAIL, INK_PATH},
};

_Static_assert(INKS + COUNT_OF(blends) * (BLEND_STEPS - 1) < PALETTE_SIZE,
               "a GIF needs one index left over, for pixels that have not changed");

static uint8_t mix(int from, int to, int step)
{
    return (uint8_t)(from + (to - from) * step / BLEND_STEPS);
}

static void fill_palette(struct raster *raster, const struct colour *inks)
{
    for (int ink = 0; ink < INKS; ink++)
        raster->palette[raster->colours++] = inks[ink];
    for (size_t i = 0; i < COUNT_OF(blends); i++) {
        const struct colour from = inks[blends[i][0]], to = inks[blends[i][1]];

        for (int step = 1; step < BLEND_STEPS; step++)
            raster->palette[raster->colours++] =
                (struct colour){mix(from.red, to.red, step), mix(from.green, to.green, step),
                                mix(from.blue, to.blue, step)};
    }
}

struct raster *raster_create(const struct canvas *canvas, int rows, struct failure *failure)
{
    struct raster *const raster = calloc(1, sizeof *raster + (size_t)rows * (size_t)canvas->width);

    if (raster == NULL) {
        (void)fail_memory(failure);
        return NULL;
    }
    fill_palette(raster, canvas->painting.inks);
    raster->tile = cairo_image_surface_create(CAIRO_FORMAT_RGB24, MIN(TILE, canvas->width),
                                              MIN(TILE, canvas->height));
    return raster;
}

void raster_destroy(struct raster *raster)
{
    cairo_surface_destroy(raster->tile);
    free(raster);
}

static uint8_t nearest_colour(const struct raster *raster, uint32_t pixel)
{
    int nearest = 0, least = INT_MAX;

    for (int i = 0; i < raster->colours; i++) {
        const int red = raster->palette[i].red - (uint8_t)(pixel >> 16);
        const int green = raster->palette[i].green - (uint8_t)(pixel >> 8);
        const int blue = raster->palette[i].blue - (uint8_t)pixel;
        const int distance = red * red + green * green + blue * blue;

        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return (uint8_t)nearest;
}

static void index_row(struct raster *raster, const uint32_t *from, uint8_t *to, int count)
{
    for (int i = 0; i < count; i++) {
        const uint32_t pixel = from[i] | OPAQUE; /* so that none equals an unused match */
        struct match *const match = &raster->matches[pixel * 0x9e3779b1U >> (32 - MATCH_BITS)];

        if (match->pixel != pixel)
            *match = (struct match){pixel, nearest_colour(raster, pixel)};
        to[i] = match->index;
    }
}

bool raster_paint_tile(struct raster *raster, const struct canvas *canvas, int x, int y, int row,
                       struct failure *failure)
{
    if (!paint_check_room(failure))
        return false;

    cairo_t *const cr = cairo_create(raster->tile);

    cairo_translate(cr, -x, -y);

    const bool done = canvas_paint(cr, canvas, NULL, failure);
    cairo_destroy(cr);
    if (!done)
        return false;
    cairo_surface_flush(raster->tile);

    const uint32_t *const drawn = (const void *)cairo_image_surface_get_data(raster->tile);
    const size_t stride = (size_t)cairo_image_surface_get_stride(raster->tile) / sizeof *drawn;
    for (int i = 0; i < MIN(TILE, canvas->height - y); i++)
        index_row(raster, drawn + (size_t)i * stride,
                  &raster->pixels[(size_t)(row + i) * (size_t)canvas->width + (size_t)x],
                  MIN(TILE, canvas->width - x));
    return true;
}
