#include "pictures/paint.h"

#include <math.h>

#include "base/pages.h"
#include "pictures/layers.h"
#include "pictures/lettering.h"

#define BADGE_SHARE 0.5 /* of a cell's side, for a mark that stands in its corner */

static int index_at(const struct painting *painting, double position, int spare, int most)
{
    return (int)CLAMP(floor(position / painting->cell) + spare, 0, most);
}

struct area painting_area(const struct painting *painting, struct point low, struct point high)
{
    const int rows = painting->subject.maze->rows, cols = painting->subject.maze->cols;

    return (struct area){
        {index_at(painting, low.y, -1, rows), index_at(painting, low.x, -1, cols)},
        {index_at(painting, high.y, 1, rows), index_at(painting, high.x, 1, cols)},
    };
}

static struct area area_in_clip(cairo_t *cr, const struct painting *painting)
{
    struct point low, high;

    cairo_clip_extents(cr, &low.x, &low.y, &high.x, &high.y);
    return painting_area(painting, low, high);
}

/* -1 for none. The numbering may have counted further than the scene has run. */
static int64_t number_of(const struct painting *painting, cell_id cell)
{
    const struct numbering *const numbering = painting->subject.options.numbering;
    const struct scene *const scene = painting->subject.scene;
    const int64_t number = numbering != NULL ? numbering_number(numbering, cell) : -1;

    if (number < 0 || scene == NULL)
        return number;
    if (numbering->kind == NUMBERING_ORDER)
        return (uint64_t)number <= scene->now.visited ? number : -1;
    return scene_state(scene, cell) > STATE_WAITING ? number : -1;
}

static void paint_number(cairo_t *cr, const struct painting *painting, struct point at, double room,
                         int64_t number, bool beside_badge)
{
    const int digits = digits_of(painting->subject.options.numbering->highest);
    const double size = room * MIN(0.44, 0.82 / (DIGIT_WIDTH * digits));
    const double width = size * DIGIT_WIDTH * digits_of((uint64_t)number);

    if (beside_badge) {
        at.x += MIN(room * 0.14, (room * 0.86 - width) / 2);
        at.y += room * 0.22;
    }
    ink_use(cr, painting->inks[INK_TEXT]);
    lettering_show_number(cr, (struct type){size, false, ALIGN_CENTRE}, at.x, at.y, number);
}

/* The start, a goal or the star. */
static void paint_landmark(cairo_t *cr, const struct painting *painting, cell_id cell,
                           struct point at, double room)
{
    const struct maze *const maze = painting->subject.maze;
    const double size = painting->for_digits ? room * BADGE_SHARE : room;
    const double shift = (room - size) / 2;
    const struct point corner = {at.x - shift, at.y - shift};

    if (cell == painting->star) {
        ink_use(cr, painting->inks[INK_TEXT]);
        symbol_of_star(cr, (struct point){corner.x + size * 0.04, corner.y + size * 0.06},
                       size * 0.92);
    }
    if (maze_is_goal(maze, cell))
        symbol_of_end(cr, painting->inks, corner, size, INK_GOAL);
    if (cell == maze->start) /* on a goal, it leaves a red ring */
        symbol_of_end(cr, painting->inks, corner,
                      maze_is_goal(maze, cell) ? size - 2 * floor(size / 5) : size, INK_START);
}

static void paint_cell(cairo_t *cr, const struct painting *painting, struct place place, int room)
{
    const struct maze *const maze = painting->subject.maze;
    const struct scene *const scene = painting->subject.scene;
    const cell_id cell = maze_cell(maze, place.row, place.col);
    const bool is_landmark =
        cell == maze->start || cell == painting->star || maze_is_goal(maze, cell);
    const bool is_here =
        scene != NULL && cell == scene->now.here && scene->now.steps > 0 && !scene_is_over(scene);

    if (room < SMALLEST_SYMBOL && !is_landmark && !is_here)
        return;

    const struct point at = {painting_middle(painting, place.col),
                             painting_middle(painting, place.row)};
    const enum role role = painting_role(painting, cell);
    const int64_t number = number_of(painting, cell);

    if (is_here)
        symbol_of_here(cr, painting->inks, at, room);
    if (is_landmark)
        paint_landmark(cr, painting, cell, at, room);
    if (room < SMALLEST_SYMBOL)
        return;
    if (number >= 0)
        paint_number(cr, painting, at, room, number, is_landmark);
    else if (!is_landmark && role != ROLE_NONE && role < ROLE_TRAIL)
        symbol_of_role(cr, painting->inks, at, room, role);
}

bool paint_maze(cairo_t *cr, const struct painting *painting, const struct progress *progress,
                struct failure *failure)
{
    const struct area area = area_in_clip(cr, painting);
    const int room = painting_room(painting);
    const uint64_t rows = (uint64_t)area.last.row + 1;

    if (!layers_paint(cr, painting, area, progress, failure))
        return false;
    for (int row = area.first.row; row <= area.last.row; row++) {
        if (!progress_continues(progress, rows + (uint64_t)row, 2 * rows))
            return fail(failure, "interrupted");
        for (int col = area.first.col; col <= area.last.col; col++)
            paint_cell(cr, painting, (struct place){row, col}, room);
    }
    return paint_check(cairo_status(cr), failure);
}

/* Every 1, 2, 5, 10, 20... cells: the first that keeps labels this far apart. */
static int label_interval(const struct painting *painting, double distance)
{
    int interval = 1;

    for (int turn = 0; interval * painting->cell < distance; turn++)
        interval = turn % 3 == 1 ? interval / 2 * 5 : interval * 2;
    return interval;
}

void paint_coordinates(cairo_t *cr, const struct painting *painting, double size)
{
    const struct maze *const maze = painting->subject.maze;
    const struct area area = area_in_clip(cr, painting);
    const int across =
        label_interval(painting, size * (DIGIT_WIDTH * digits_of((uint64_t)maze->cols - 1) + 0.4));
    const int down = label_interval(painting, size * 1.2);

    /* A label may reach into view from a cell that is out of it. */
    ink_use(cr, painting->inks[INK_TEXT]);
    for (int col = area.first.col / across * across; col < MIN(area.last.col + across, maze->cols);
         col += across)
        lettering_show_number(cr, (struct type){size, false, ALIGN_CENTRE},
                              painting_middle(painting, col), -size * 0.85, col);
    for (int row = area.first.row / down * down; row < MIN(area.last.row + down, maze->rows);
         row += down)
        lettering_show_number(cr, (struct type){size, false, ALIGN_RIGHT}, -size * 0.45,
                              painting_middle(painting, row), row);
}

bool paint_check(cairo_status_t status, struct failure *failure)
{
    return status == CAIRO_STATUS_SUCCESS ||
           fail(failure, "cannot draw: %s", cairo_status_to_string(status));
}

bool paint_check_room(struct failure *failure)
{
    return pages_are_spare(16 << 20) || fail_memory(failure);
}
