/*
 * The letters are drawn straight onto the rooms with a round pen. A picture of them that was scaled
 * to fit would have strokes of uneven width, and gaps that close.
 */
#include "generators/word.h"

#include <limits.h>

#include "generators/mask.h"
#include "generators/word_layout.h"

/* Widths in rooms. */
enum {
    THINNEST_PEN = 2, /* with 1, a letter would be a corridor and not a maze */
    NATURAL_PEN = 3,
    NATURAL_LINE = 120 /* where no size is given, lines are broken to fit this */
};

/* Whether a room is within half a pen of the segment. Doubling keeps the halves whole numbers. */
static bool is_under_stroke(struct place room, struct place from, struct place to, int pen)
{
    const int64_t x = 2 * (room.col - from.col) + 1 - pen, y = 2 * (room.row - from.row) + 1 - pen;
    const int64_t dx = 2 * (int64_t)(to.col - from.col), dy = 2 * (int64_t)(to.row - from.row);
    const int64_t along = x * dx + y * dy, across = x * dy - y * dx;
    const int64_t length_squared = dx * dx + dy * dy, pen_squared = (int64_t)pen * pen;

    if (along <= 0)
        return x * x + y * y <= pen_squared;
    if (along >= length_squared)
        return (x - dx) * (x - dx) + (y - dy) * (y - dy) <= pen_squared;
    return across * across <= pen_squared * length_squared;
}

static void draw_strokes(struct maze *mask, const struct word_layout *layout, struct place origin,
                         const char *strokes, int shift)
{
    for (struct polyline line = {.text = strokes}; polyline_next(&line);) {
        const struct place from = word_layout_pen_place(layout, line.from, shift);
        const struct place to = word_layout_pen_place(layout, line.to, shift);

        for (int row = MIN(from.row, to.row); row < MAX(from.row, to.row) + layout->pen; row++)
            for (int col = MIN(from.col, to.col); col < MAX(from.col, to.col) + layout->pen; col++)
                if (is_under_stroke((struct place){row, col}, from, to, layout->pen))
                    maze_set_kind(mask, maze_cell(mask, origin.row + row, origin.col + col),
                                  CELL_FLOOR);
    }
}

static struct place origin_in(const struct maze *mask, const struct word_layout *layout, int index)
{
    return (struct place){layout->origins[index].row + (mask->rows - layout->rows) / 2,
                          layout->origins[index].col + mask->cols / 2};
}

/* The length of the run of rock through a cell of a row; the mask's width if it reaches an edge. */
static int gap_at(const struct maze *mask, int row, int col, cell_id *first)
{
    cell_id west = maze_cell(mask, row, col), east = west;

    while (maze_kind(mask, west) == CELL_ROCK)
        west--;
    while (maze_kind(mask, east) == CELL_ROCK)
        east++;
    *first = west + 1;
    return maze_is_open(mask, west) && maze_is_open(mask, east) ? (int)(east - *first) : mask->cols;
}

/*
 * Joins a letter to the one before it with a corridor, where they are closest. It leaves from the
 * middle of a stroke, since one in line with the edge would make two letters look like one. Bridges
 * are high and low in turn where there is a choice, so that the path must go through each letter.
 */
static void bridge(struct maze *mask, const struct word_layout *layout, int index)
{
    const struct place origin = origin_in(mask, layout, index);
    const int col = origin.col - 1, height = word_layout_scale(layout, FONT_HEIGHT);
    int best_cost = INT_MAX, best_length = 0;
    cell_id best = NO_CELL, first;

    for (int i = 0; i <= height; i++) {
        const int top = origin.row + (index % 2 == 1 ? i : height - i);
        const int edges =
            gap_at(mask, top, col, &first) + gap_at(mask, top + layout->pen - 1, col, &first);
        const int length = gap_at(mask, top + layout->pen / 2, col, &first);

        if (length < mask->cols && length + edges < best_cost) {
            best_cost = length + edges;
            best_length = length;
            best = first;
        }
    }
    for (int i = 0; i < best_length; i++)
        maze_set_kind(mask, best + (cell_id)i, CELL_FLOOR);
}

static void draw_glyphs(struct maze *mask, const struct word_layout *layout)
{
    for (int i = 0; i < layout->count; i++) {
        const struct glyph *const glyph = &layout->glyphs[i];

        if (glyph_is_space(glyph))
            continue;
        draw_strokes(mask, layout, origin_in(mask, layout, i), glyph->strokes, 0);
        if (glyph->accent != NULL)
            draw_strokes(mask, layout, origin_in(mask, layout, i), glyph->accent, glyph->width / 2);
        if (i > 0)
            bridge(mask, layout, i);
    }
}

/* Arranges the text with the widest pen that fits, or else with the thinnest. */
static void arrange_to_fit(struct word_layout *layout, int rows, int cols)
{
    word_layout_arrange(layout, MAX(MIN(rows, cols), THINNEST_PEN), cols);
    while (layout->pen > THINNEST_PEN && (layout->rows > rows || layout->cols > cols))
        word_layout_arrange(layout, layout->pen - 1, cols);
}

bool word_measure(const char *text, struct place *size, struct failure *failure)
{
    struct word_layout layout = {0};

    if (!word_layout_read(&layout, text, failure))
        return false;
    arrange_to_fit(&layout, size->row, size->col);
    /* If one word was too wide, the other lines may be as wide as that. */
    if (layout.cols > size->col)
        word_layout_arrange(&layout, THINNEST_PEN, layout.cols);
    *size = (struct place){layout.rows, layout.cols};
    return true;
}

bool word_make_mask(struct maze *mask, const char *text, int rows, int cols,
                    struct failure *failure)
{
    struct word_layout layout = {0};

    if (!word_layout_read(&layout, text, failure))
        return false;
    if (rows == 0) {
        word_layout_arrange(&layout, NATURAL_PEN, NATURAL_LINE);
        rows = layout.rows;
        cols = layout.cols;
    } else {
        arrange_to_fit(&layout, rows, cols);
    }
    if (!maze_create(mask, STYLE_BLOCK, rows, cols, CELL_ROCK, failure))
        return false;
    draw_glyphs(mask, &layout);
    if (mask_finish(mask, failure))
        return true;
    maze_free(mask);
    return false;
}
