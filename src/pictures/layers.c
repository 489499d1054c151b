#include "pictures/layers.h"

#include <stdlib.h>

/* In the order of drawing. A role's layer has its number, and the grid takes the unused one. */
enum {
    LAYER_GRID = ROLE_NONE,
    LAYER_WALL = ROLES,
    LAYERS
};

/* A spot holds these three bits for each layer. */
enum spot_bits {
    PRESENT = 1,
    JOINS_WEST = 2,
    JOINS_NORTH = 4,
    BITS_PER_LAYER = 3
};

enum {
    RUNS_PER_STROKE = 512, /* a longer path slows cairo down, and some SVG readers refuse it */
    LINES_PER_REPORT = 64
};

struct spots {
    struct area area;
    int rows, cols;
    uint32_t *bits;
    uint32_t any; /* the bits of all the spots together */
};

/* A layer being drawn. A spot is a square of side `width`, this far into its cell. */
struct pen {
    cairo_t *cr;
    int layer;
    int cell, inset, width;
    bool round;
    int runs;
};

static uint32_t in_layer(int layer, unsigned bits)
{
    return (uint32_t)bits << layer * BITS_PER_LAYER;
}

/* With coordinates every open cell is ruled; without, only a block maze's unwalled edge. */
static bool is_ruled(const struct painting *painting, cell_id cell, enum direction side)
{
    const struct maze *const maze = painting->subject.maze;
    const cell_id next = maze_next(maze, cell, side);

    if (!maze_is_open(maze, cell) && !maze_is_open(maze, next))
        return false;
    if (maze->style == STYLE_THIN)
        return painting->subject.options.coordinates && !maze_has_wall(maze, cell, side);
    return painting->subject.options.coordinates || maze_kind(maze, cell) == CELL_OUTSIDE ||
           maze_kind(maze, next) == CELL_OUTSIDE;
}

/* The thin walls and the grid meet at a cell's top left corner. */
static uint32_t corner_bits(const struct painting *painting, cell_id cell)
{
    const struct maze *const maze = painting->subject.maze;
    const cell_id west = maze_next(maze, cell, WEST), north = maze_next(maze, cell, NORTH);
    uint32_t bits = in_layer(LAYER_WALL, maze_has_wall(maze, west, NORTH) * JOINS_WEST |
                                             maze_has_wall(maze, north, WEST) * JOINS_NORTH);

    if (painting->cell >= SMALLEST_SYMBOL)
        bits |= in_layer(LAYER_GRID, is_ruled(painting, west, NORTH) * JOINS_WEST |
                                         is_ruled(painting, north, WEST) * JOINS_NORTH);
    return bits;
}

static uint32_t middle_bits(const struct painting *painting, cell_id cell)
{
    const struct maze *const maze = painting->subject.maze;
    const enum role role = painting_role(painting, cell);

    if (role == ROLE_NONE)
        return in_layer(LAYER_WALL, maze_kind(maze, cell) == CELL_ROCK);

    const unsigned joins = role >= ROLE_TRAIL ? scene_joins(painting->subject.scene, cell) : 0;
    uint32_t bits = in_layer(role, PRESENT);

    /* Where the path meets the trail, the trail bridges the gap. */
    if (joins & way(WEST))
        bits |=
            in_layer(MIN(role, painting_role(painting, maze_next(maze, cell, WEST))), JOINS_WEST);
    if (joins & way(NORTH))
        bits |=
            in_layer(MIN(role, painting_role(painting, maze_next(maze, cell, NORTH))), JOINS_NORTH);
    return bits;
}

static void find_spots(struct spots *spots, const struct painting *painting)
{
    /* In these layers any two neighbours join. */
    const uint32_t solid = in_layer(LAYER_WALL, PRESENT) | in_layer(ROLE_VISITED, PRESENT) |
                           in_layer(ROLE_DEAD, PRESENT) | in_layer(ROLE_WAITING, PRESENT);
    const struct maze *const maze = painting->subject.maze;
    uint32_t *spot = spots->bits;

    for (int row = 0; row < spots->rows; row++) {
        cell_id cell = maze_cell(maze, spots->area.first.row + row, spots->area.first.col);

        for (int col = 0; col < spots->cols; col++, cell++, spot++) {
            const uint32_t bits = corner_bits(painting, cell) | middle_bits(painting, cell);
            const uint32_t west = col > 0 ? spot[-1] : 0, north = row > 0 ? spot[-spots->cols] : 0;

            *spot =
                bits | (bits & west & solid) * JOINS_WEST | (bits & north & solid) * JOINS_NORTH;
            spots->any |= *spot;
        }
    }
}

static struct pen take_pen(cairo_t *cr, const struct painting *painting, int layer)
{
    const int cell = painting->cell, wall = painting_wall(painting), room = painting_room(painting);
    struct pen pen = {cr, layer, cell, .inset = wall / 2, .width = cell};
    enum ink ink;

    if (layer == LAYER_GRID) {
        ink = INK_GRID;
        pen.width = 1;
    } else if (layer == LAYER_WALL) {
        ink = INK_WALL;
        pen.inset = 0;
        pen.width = wall > 0 ? wall : cell;
    } else if (layer < ROLE_TRAIL) {
        ink = painting_tint(painting, layer);
    } else {
        const bool is_band = painting->subject.options.numbering != NULL; /* under the numbers */
        const double share = is_band                  ? 0.72
                             : room < SMALLEST_SYMBOL ? 0.5
                             : layer == ROLE_PATH     ? 0.3
                                                      : 0.18;
        const int gap = (int)(room * (1 - share) / 2);

        ink = is_band ? role_inks[layer].tint : role_inks[layer].strong;
        pen.inset = wall + gap;
        pen.width = room - 2 * gap;
        pen.round = room >= SMALLEST_SYMBOL;
    }
    ink_use(cr, painting->inks[ink]);
    cairo_set_line_width(cr, pen.width);
    cairo_set_line_cap(cr, pen.round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    return pen;
}

static void add_run(struct pen *pen, bool across, int line, int first, int last)
{
    const double half = pen->width / 2.0, reach = pen->round ? 0 : half;
    const double middle = line * pen->cell + pen->inset + half;
    const double from = first * pen->cell + pen->inset + half - reach;
    const double to = last * pen->cell + pen->inset + half + reach;

    cairo_move_to(pen->cr, across ? from : middle, across ? middle : from);
    cairo_line_to(pen->cr, across ? to : middle, across ? middle : to);
    if (++pen->runs % RUNS_PER_STROKE == 0)
        cairo_stroke(pen->cr);
}

/* A spot with no joins at all is drawn as a run across. */
static void add_runs_across(struct pen *pen, const struct spots *spots, int row)
{
    const uint32_t joins = in_layer(pen->layer, JOINS_WEST);
    const uint32_t present = in_layer(pen->layer, PRESENT);
    const uint32_t joins_north = in_layer(pen->layer, JOINS_NORTH);
    const uint32_t *const bits = &spots->bits[(size_t)row * (size_t)spots->cols];
    const uint32_t *const below = row + 1 < spots->rows ? bits + spots->cols : bits;
    const struct place origin = spots->area.first;

    for (int col = 0; col < spots->cols; col++) {
        const int first = col;

        while (col + 1 < spots->cols && (bits[col + 1] & joins))
            col++;
        if (col > first || ((bits[col] & present) && !((bits[col] | below[col]) & joins_north)))
            add_run(pen, true, origin.row + row, origin.col + first, origin.col + col);
    }
}

static void add_runs_down(struct pen *pen, const struct spots *spots, int col)
{
    const uint32_t joins = in_layer(pen->layer, JOINS_NORTH);
    const uint32_t *const bits = &spots->bits[col];
    const struct place origin = spots->area.first;

    for (int row = 0; row < spots->rows; row++) {
        const int first = row;

        while (row + 1 < spots->rows && (bits[(size_t)(row + 1) * (size_t)spots->cols] & joins))
            row++;
        if (row > first)
            add_run(pen, false, origin.col + col, origin.row + first, origin.row + row);
    }
}

static bool paint_spots(cairo_t *cr, const struct painting *painting, const struct spots *spots,
                        const struct progress *progress)
{
    static const int order[LAYERS] = {ROLE_VISITED, ROLE_DEAD, ROLE_WAITING, LAYER_GRID,
                                      ROLE_TRAIL,   ROLE_PATH, LAYER_WALL};
    const int lines = spots->rows + spots->cols;

    for (int i = 0; i < LAYERS; i++) {
        if (!(spots->any & in_layer(order[i], PRESENT | JOINS_WEST | JOINS_NORTH)))
            continue;

        struct pen pen = take_pen(cr, painting, order[i]);
        for (int line = 0; line < lines; line++) {
            if (line % LINES_PER_REPORT == 0 &&
                !progress_continues(progress, (uint64_t)i * lines + line,
                                    2 * (uint64_t)LAYERS * lines))
                return false;
            if (line < spots->rows)
                add_runs_across(&pen, spots, line);
            else
                add_runs_down(&pen, spots, line - spots->rows);
        }
        cairo_stroke(cr);
    }
    return true;
}

bool layers_paint(cairo_t *cr, const struct painting *painting, struct area area,
                  const struct progress *progress, struct failure *failure)
{
    struct spots spots = {area, area.last.row - area.first.row + 1,
                          area.last.col - area.first.col + 1, NULL, 0};

    spots.bits = calloc((size_t)spots.rows * (size_t)spots.cols, sizeof *spots.bits);
    if (spots.bits == NULL)
        return fail_memory(failure);
    find_spots(&spots, painting);

    const bool done = paint_spots(cr, painting, &spots, progress);
    free(spots.bits);
    return done || fail(failure, "interrupted");
}
