#include "generators/plot.h"

#include <string.h>

#include "generators/tunnels.h"
#include "solvers/solvers.h"

enum {
    NATURAL_SIDE = 39, /* rooms: as blocks, the most that print in 80 columns */
    LONGEST_TEXT_SIDE = 200
};

/* One axis of the scaling: `points` of the silhouette from `first` become `rooms` rooms. */
struct axis {
    int64_t first, points, rooms;
};

struct scaling {
    const struct silhouette *silhouette;
    struct axis down, across;
};

static const uint8_t *points_of(const struct silhouette *silhouette, int64_t row)
{
    return &silhouette->inside[row * silhouette->cols];
}

/* Leaves out the blank margins. */
static struct scaling crop(const struct silhouette *silhouette)
{
    int top = silhouette->rows, left = silhouette->cols, bottom = 0, right = 0;

    for (int row = 0; row < silhouette->rows; row++)
        for (int col = 0; col < silhouette->cols; col++)
            if (points_of(silhouette, row)[col]) {
                top = MIN(top, row);
                left = MIN(left, col);
                bottom = row;
                right = MAX(right, col);
            }
    return (struct scaling){
        silhouette, {top, MAX(bottom - top, 0) + 1, 0}, {left, MAX(right - left, 0) + 1, 0}};
}

static void fit(struct scaling *scaling, int64_t rows, int64_t cols)
{
    const bool is_text = scaling->silhouette->is_text;
    const int64_t height = scaling->down.points * (is_text ? 2 : 1), width = scaling->across.points;

    if (rows == 0)
        rows = cols =
            is_text ? CLAMP(MAX(height, width), NATURAL_SIDE, LONGEST_TEXT_SIDE) : NATURAL_SIDE;
    scaling->down.rooms = CLAMP((cols * height + width / 2) / width, 1, rows);
    scaling->across.rooms = CLAMP((rows * width + height / 2) / height, 1, cols);
}

/* The points that a room stands for, of which there is at least one. */
struct range {
    int64_t from, to;
};

static struct range points_under(const struct axis *axis, int64_t room)
{
    const int64_t from = axis->first + room * axis->points / axis->rooms;
    const int64_t to = axis->first + (room + 1) * axis->points / axis->rooms;

    return (struct range){from, MAX(to, from + 1)};
}

/*
 * Opens the rooms that are half covered or, with `any`, touched at all. Returns whether those hold
 * most of the silhouette, which is not so for a drawing in fine lines.
 */
static bool sample(struct maze *plot, const struct scaling *scaling, bool any)
{
    const int top = (int)(plot->rows - scaling->down.rooms) / 2;
    const int left = (int)(plot->cols - scaling->across.rooms) / 2;
    int64_t kept = 0, lost = 0;

    for (int row = 0; row < scaling->down.rooms; row++) {
        const struct range ys = points_under(&scaling->down, row);

        for (int col = 0; col < scaling->across.rooms; col++) {
            const struct range xs = points_under(&scaling->across, col);
            int64_t covered = 0;

            for (int64_t y = ys.from; y < ys.to; y++)
                for (int64_t x = xs.from; x < xs.to; x++)
                    covered += points_of(scaling->silhouette, y)[x];

            const bool inside =
                any ? covered > 0 : 2 * covered >= (ys.to - ys.from) * (xs.to - xs.from);
            *(inside ? &kept : &lost) += covered;
            plot->cells[maze_cell(plot, top + row, left + col)] = inside ? CELL_FLOOR : CELL_ROCK;
        }
    }
    return kept > 2 * lost;
}

/* Marks, in place, all that can be reached from the start, and moves the start to the farthest. */
static bool flood(struct maze *maze, struct failure *failure)
{
    const struct run_options search = {.algorithm = &bfs_solver};
    struct scene scene;
    const bool done = scene_open_in_place(&scene, maze, &search, failure) &&
                      scene_advance(&scene, UINT64_MAX, failure);

    maze->start = scene.now.here;
    scene_close(&scene);
    return done;
}

/* A drawing in fine lines stands for what they enclose: the paper that a flood does not reach. */
static bool fill_outlines(struct maze *plot, struct failure *failure)
{
    struct maze paper;

    if (!maze_create(&paper, STYLE_BLOCK, plot->rows + 2, plot->cols + 2, CELL_FLOOR, failure))
        return false;
    for (int row = 0; row < plot->rows; row++)
        for (int col = 0; col < plot->cols; col++)
            if (maze_is_open(plot, maze_cell(plot, row, col)))
                maze_set_kind(&paper, maze_cell(&paper, row + 1, col + 1), CELL_ROCK);
    paper.start = maze_cell(&paper, 0, 0);

    const bool done = flood(&paper, failure);
    for (int row = 0; row < plot->rows; row++)
        for (int col = 0; col < plot->cols; col++)
            if (paper.cells[maze_cell(&paper, row + 1, col + 1)] == CELL_FLOOR)
                maze_set_kind(plot, maze_cell(plot, row, col), CELL_FLOOR);
    maze_free(&paper);
    return done;
}

/* To the edge, as far away as it can be. */
static bool move_start_away(struct maze *plot, struct failure *failure)
{
    if (!flood(plot, failure))
        return false;
    scene_wipe_marks(plot);
    while (maze_ways(plot, plot->start) == ALL_WAYS)
        plot->start = maze_next(plot, plot->start, NORTH);
    return true;
}

static bool place_ends(struct maze *plot, struct failure *failure)
{
    const uint8_t *const first = memchr(plot->cells, CELL_FLOOR, maze_bytes(plot));

    plot->start = (cell_id)(first - plot->cells);
    if (!move_start_away(plot, failure))
        return false;

    cell_id goal = plot->start;
    if (!move_start_away(plot, failure))
        return false;
    if (goal == plot->start)
        return fail(failure, "at this size the shape is a single cell; give a larger size");
    if (maze_place(plot, goal).col < maze_place(plot, plot->start).col) {
        const cell_id leftmost = goal;

        goal = plot->start;
        plot->start = leftmost;
    }
    maze_set_kind(plot, goal, CELL_GOAL);
    return true;
}

bool plot_make(struct maze *plot, const struct silhouette *silhouette, int rows, int cols,
               struct failure *failure)
{
    struct scaling scaling = crop(silhouette);

    fit(&scaling, rows, cols);
    if (!maze_create(plot, STYLE_BLOCK, rows > 0 ? rows : scaling.down.rooms,
                     rows > 0 ? cols : scaling.across.rooms, CELL_OUTSIDE, failure))
        return false;

    const bool is_solid = sample(plot, &scaling, false);
    if (!is_solid)
        sample(plot, &scaling, true);
    if ((is_solid || fill_outlines(plot, failure)) && tunnels_dig(plot, failure) &&
        place_ends(plot, failure))
        return true;
    maze_free(plot);
    return false;
}
