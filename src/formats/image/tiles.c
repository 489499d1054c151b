/* Pictures of square tiles with lines between them, which are neither walls nor passages. */
#include <math.h>

#include "formats/image/scale.h"

enum {
    LEAST_TILE = 5,    /* pixels */
    LINES_IN_TILE = 4, /* a tile is at least so many times as wide as a line */
    MIXED = -1
};

/* What one row or column of pixels has in it, as view_fill. A line between tiles is never MIXED. */
static int line_fill(const struct image_view *view, int axis, int at)
{
    double low[AXES] = {0, 0}, high[AXES] = {view->box.high[ALONG_X], view->box.high[ALONG_Y]};

    low[axis] = at;
    high[axis] = at + 1;
    return view_fill(view, low, high);
}

/* Lists where each run of MIXED lines begins and ends. Returns how many numbers. */
static int find_runs(const struct image_view *view, int axis)
{
    int count = 0;

    for (int at = view->box.low[axis]; at <= view->box.high[axis]; at++)
        if ((at < view->box.high[axis] && line_fill(view, axis, at) == MIXED) != count % 2)
            view->edges[count++] = at;
    return count;
}

static bool fit_tiles(const struct image_view *view, struct scale *scale, int axis)
{
    const int count = find_runs(view, axis), *const edges = view->edges;
    int line = box_size(&view->box, axis), steps = 0;

    if (count < 4)
        return false;

    const int tile = edges[1] - edges[0];
    for (int i = 2; i < count; i += 2)
        line = MIN(line, edges[i] - edges[i - 1]);
    if (tile < MAX(LEAST_TILE, line * LINES_IN_TILE))
        return false;
    for (int i = 2; i < count; i += 2) {
        if (fabs((double)(edges[i + 1] - edges[i] - tile)) > 2)
            return false;
        steps += (int)round((double)(edges[i] - edges[i - 2]) / (tile + line));
    }

    /* Tiles that are all the colour of the lines may lie beyond those that show. */
    const double pitch = (double)(edges[count - 2] - edges[0]) / steps,
                 first = edges[0] - line / 2.0;
    const double before = round((first - view->box.low[axis]) / pitch);
    scale->pitch[axis] = pitch;
    scale->origin[axis] = first - before * pitch;
    scale->cells[axis] = (int)round((view->box.high[axis] - scale->origin[axis]) / pitch);
    scale->fringe[axis] = pitch / 4;
    return true;
}

bool tiles_find(const struct image_view *view, struct scale *scale)
{
    bool has[2] = {false, false};

    *scale = (struct scale){.style = STYLE_BLOCK};
    if (!fit_tiles(view, scale, ALONG_Y) || !fit_tiles(view, scale, ALONG_X))
        return false;
    for (int row = 0; row < scale->cells[ALONG_Y]; row++)
        for (int col = 0; col < scale->cells[ALONG_X]; col++) {
            const int fill = scale_fill(scale, view, row, col);

            if (fill == MIXED)
                return false;
            has[fill] = true;
        }
    return has[false] && has[true];
}
