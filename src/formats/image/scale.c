#include "formats/image/scale.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    THICKEST = 1024,
    SAMPLED_LINES = 200,
    LEAST_BLURRED_PITCH = 6, /* below this a lattice must fit to the pixel */
    MOST_ATTEMPTS = 8        /* at checking a lattice against every pixel */
};

/* What the walls show along one axis. */
struct axis {
    int *edges; /* where wall and floor meet, inside the box */
    size_t edge_count;
    int thickness, border; /* of most walls, and of the outer one */
};

struct scale_search {
    const struct image_view *view;
    enum maze_style style;
    struct axis axes[AXES];
};

static bool is_wall(const struct image_view *view, int x, int y)
{
    return view->walls >> image_row(view->image, y)[x] & 1;
}

size_t box_shrink(struct pixel_box *box, const struct image *image, unsigned shades)
{
    struct pixel_box found = {{box->high[ALONG_X], box->high[ALONG_Y]}, {0, 0}};
    size_t count = 0;

    for (int y = box->low[ALONG_Y]; y < box->high[ALONG_Y]; y++) {
        const uint8_t *const row = image_row(image, y);
        int first = box->low[ALONG_X], end = box->high[ALONG_X];

        while (first < end && !(shades >> row[first] & 1))
            first++;
        while (first < end && !(shades >> row[end - 1] & 1))
            end--;
        if (first == end)
            continue;
        for (int x = first; x < end; x++)
            count += shades >> row[x] & 1;
        found = (struct pixel_box){{MIN(found.low[ALONG_X], first), MIN(found.low[ALONG_Y], y)},
                                   {MAX(found.high[ALONG_X], end), y + 1}};
    }
    *box = count > 0 ? found : (struct pixel_box){0};
    return count;
}

int view_fill(const struct image_view *view, const double low[AXES], const double high[AXES])
{
    const double slack = 0.01;
    struct pixel_box area;
    bool seen[2] = {false, false};

    for (int axis = 0; axis < AXES; axis++) {
        area.low[axis] = (int)ceil(low[axis] - slack);
        area.high[axis] = (int)floor(high[axis] + slack);
        if (box_size(&area, axis) < 1) {
            area.low[axis] = (int)floor((low[axis] + high[axis]) / 2);
            area.high[axis] = area.low[axis] + 1;
        }
        area.low[axis] = MAX(area.low[axis], view->box.low[axis]);
        area.high[axis] = MIN(area.high[axis], view->box.high[axis]);
    }
    for (int y = area.low[ALONG_Y]; y < area.high[ALONG_Y]; y++)
        for (int x = area.low[ALONG_X]; x < area.high[ALONG_X]; x++) {
            seen[is_wall(view, x, y)] = true;
            if (seen[true] && seen[false])
                return -1;
        }
    return seen[true];
}

/* A thin wall may lie a pixel off its line, so it is looked for across the fringe. */
static int wall_fill(const struct image_view *view, const double low[AXES], const double high[AXES],
                     int across)
{
    double from[AXES] = {low[ALONG_X], low[ALONG_Y]}, to[AXES] = {high[ALONG_X], high[ALONG_Y]};
    int fill = 0;

    for (int at = (int)floor(low[across]); at < (int)ceil(high[across]) && fill != 1; at++) {
        from[across] = at;
        to[across] = at + 1;

        const int line = view_fill(view, from, to);
        fill = line == 0 ? fill : line;
    }
    return fill;
}

int scale_fill(const struct scale *scale, const struct image_view *view, double row, double col)
{
    const double place[AXES] = {col, row};
    double low[AXES], high[AXES];
    int across = -1;

    for (int axis = 0; axis < AXES; axis++) {
        const bool on_line = place[axis] != floor(place[axis]);
        const double middle = scale->origin[axis] + (place[axis] + 0.5) * scale->pitch[axis];
        const double reach =
            on_line ? scale->fringe[axis] : scale->pitch[axis] / 2 - scale->fringe[axis];

        low[axis] = middle - reach;
        high[axis] = middle + reach;
        across = on_line ? axis : across;
    }
    return across < 0 ? view_fill(view, low, high) : wall_fill(view, low, high, across);
}

static int commonest(const size_t counts[THICKEST])
{
    int best = 0;

    for (int length = 1; length < THICKEST; length++)
        best = counts[length] > counts[best] ? length : best;
    return best;
}

/* Counts the lengths of the runs of wall on one line, and apart those that begin at the border. */
static void count_runs(const struct image_view *view, int axis, int line, size_t runs[THICKEST],
                       size_t borders[THICKEST])
{
    const int low = view->box.low[axis], high = view->box.high[axis];

    for (int at = low, run = 0; at <= high; at++) {
        if (at < high && (axis == ALONG_X ? is_wall(view, at, line) : is_wall(view, line, at))) {
            run++;
        } else if (run > 0) {
            runs[run < THICKEST ? run : 0] += run < THICKEST;
            borders[run < THICKEST ? run : 0] += run < THICKEST && at - run == low;
            run = 0;
        }
    }
}

static void measure_walls(struct scale_search *search)
{
    const struct pixel_box *const box = &search->view->box;

    for (int axis = 0; axis < AXES; axis++) {
        const int lines = box_size(box, !axis), samples = MIN(lines, SAMPLED_LINES);
        size_t runs[THICKEST] = {0}, borders[THICKEST] = {0};

        for (int i = 0; i < samples; i++) {
            /* Steps of the golden ratio fall in time with no lattice. */
            const int line = samples == lines ? i : (int)(fmod(i * 0.618034, 1) * lines);
            count_runs(search->view, axis, box->low[!axis] + line, runs, borders);
        }
        search->axes[axis].thickness = commonest(runs);
        search->axes[axis].border = commonest(borders);
    }
    for (int axis = 0; axis < AXES; axis++) {
        struct axis *const walls = &search->axes[axis];
        const int other = search->axes[!axis].thickness;

        /* Where few walls cross this axis, the runs measure their length instead. */
        if (walls->thickness == 0 || (other > 0 && walls->thickness >= other * 2 + (other < 3)))
            walls->thickness = other;
        if (walls->border == 0 || walls->border > walls->thickness * 3 + 1)
            walls->border = walls->thickness;
    }
}

/* Fills the edges with flags by position, then packs them into a list. */
static void find_edges(struct scale_search *search)
{
    const struct image_view *const view = search->view;
    const struct pixel_box *const box = &view->box;
    int *const across = search->axes[ALONG_X].edges, *const down = search->axes[ALONG_Y].edges;

    for (int y = 0; y < box_size(box, ALONG_Y); y++) {
        const uint8_t *const row =
            image_row(view->image, box->low[ALONG_Y] + y) + box->low[ALONG_X];
        const uint8_t *const above = y == 0 ? row : row - view->image->pixels.stride;
        unsigned before = view->walls >> row[0], changes = 0;

        for (int x = 0; x < box_size(box, ALONG_X); x++) {
            const unsigned here = view->walls >> row[x];
            across[x] |= (int)((here ^ before) & 1);
            changes |= here ^ view->walls >> above[x];
            before = here;
        }
        down[y] = (int)(changes & 1);
    }
    for (int axis = 0; axis < AXES; axis++)
        for (int at = 0; at < box_size(box, axis); at++)
            if (search->axes[axis].edges[at])
                search->axes[axis].edges[search->axes[axis].edge_count++] = box->low[axis] + at;
}

static double off_line(const struct scale *scale, int axis, double position)
{
    return fabs(remainder(position - scale->origin[axis], scale->pitch[axis]));
}

/* How far inside the box the outermost line lies. */
static double inset(const struct scale_search *search, int axis)
{
    const int border = search->axes[axis].border;

    if (search->style == STYLE_BLOCK)
        return 0;
    return border > search->axes[axis].thickness ? border / 2.0
                                                 : border - search->axes[axis].thickness / 2.0;
}

static double span(const struct scale_search *search, int axis)
{
    return box_size(&search->view->box, axis) - 2 * inset(search, axis);
}

/* Whether walls of this thickness could belong to cells of this size. */
static bool suits(enum maze_style style, int thickness, double pitch)
{
    if (style == STYLE_THIN)
        return pitch >= thickness * 2 + 2;
    return pitch >= 2 && pitch <= thickness + (pitch < LEAST_BLURRED_PITCH ? 0.99 : 1.5);
}

static bool fit_axis(const struct scale_search *search, struct scale *scale, int axis, int cells)
{
    const struct axis *const walls = &search->axes[axis];

    scale->cells[axis] = cells;
    scale->origin[axis] = search->view->box.low[axis] + inset(search, axis);
    scale->pitch[axis] = span(search, axis) / cells;
    if (!suits(search->style, walls->thickness, scale->pitch[axis]))
        return false;
    if (search->style == STYLE_THIN)
        scale->fringe[axis] = MAX(walls->thickness, walls->border) / 2.0 +
                              (scale->pitch[axis] < LEAST_BLURRED_PITCH ? 0.01 : 1.25);
    else
        scale->fringe[axis] = scale->pitch[axis] < LEAST_BLURRED_PITCH ? 0.51 : 1.25;
    for (size_t i = 0; i < walls->edge_count; i++)
        if (off_line(scale, axis, walls->edges[i]) > scale->fringe[axis])
            return false;
    return true;
}

/* Every block is whole; or every thin wall is, and no cell has wall in it. */
static bool explains_all(const struct scale_search *search, const struct scale *scale)
{
    const bool is_thin = scale->style == STYLE_THIN;

    for (int row = 0; row < scale->cells[ALONG_Y]; row++)
        for (int col = 0; col < scale->cells[ALONG_X]; col++) {
            const int fill = scale_fill(scale, search->view, row, col);

            if (fill < 0 ||
                (is_thin && (fill > 0 || scale_fill(scale, search->view, row - 0.5, col) < 0 ||
                             scale_fill(scale, search->view, row, col - 0.5) < 0)))
                return false;
        }
    return true;
}

static bool fit_squares(const struct scale_search *search, struct scale *scale)
{
    int attempts = 0;

    for (int cols = 1; cols <= span(search, ALONG_X) / 2 && attempts < MOST_ATTEMPTS; cols++) {
        const double pitch = span(search, ALONG_X) / cols;
        const int rows = (int)MAX(round(span(search, ALONG_Y) / pitch), 1);
        const bool is_square = fabs(span(search, ALONG_Y) / rows - pitch) <= 1.5 / MIN(rows, cols);

        if (is_square && fit_axis(search, scale, ALONG_X, cols) &&
            fit_axis(search, scale, ALONG_Y, rows)) {
            if (explains_all(search, scale))
                return true;
            attempts++;
        }
    }
    return false;
}

/* A picture that was stretched to fit a page. */
static bool fit_oblongs(const struct scale_search *search, struct scale *scale)
{
    for (int axis = 0; axis < AXES; axis++)
        for (int cells = 1; !fit_axis(search, scale, axis, cells); cells++)
            if (cells > span(search, axis) / LEAST_BLURRED_PITCH)
                return false;
    return MIN(scale->cells[ALONG_X], scale->cells[ALONG_Y]) >= 4 && explains_all(search, scale);
}

bool scale_find(const struct image_view *view, enum maze_style style, struct scale *scale)
{
    const int width = box_size(&view->box, ALONG_X), height = box_size(&view->box, ALONG_Y);
    struct scale_search search = {
        view, style, {{.edges = view->edges}, {.edges = view->edges + width}}};
    const struct axis *const x = &search.axes[ALONG_X], *const y = &search.axes[ALONG_Y];

    *scale = (struct scale){.style = style};
    if (MIN(width, height) < 2)
        return false;
    measure_walls(&search);
    if (MIN(x->thickness, y->thickness) < (style == STYLE_BLOCK ? 2 : 1))
        return false;
    memset(view->edges, 0, (size_t)width * sizeof *view->edges);
    find_edges(&search);

    const bool looks_stretched = style == STYLE_BLOCK && abs(x->thickness - y->thickness) > 1;
    if (!(looks_stretched && fit_oblongs(&search, scale)) && !fit_squares(&search, scale) &&
        !fit_oblongs(&search, scale))
        return false;
    /* With no mark to go by, a bare frame or some stripes could be of any scale. */
    return view->has_marks || (scale->cells[ALONG_X] + scale->cells[ALONG_Y] > 2 &&
                               x->edge_count > 0 && y->edge_count > 0);
}
