#include "editor/pen.h"

#include <stdlib.h>

static void paint(struct pen *pen, struct place spot)
{
    pen->skipped_an_end |= !edit_paint(pen->document, spot, pen->material);
}

struct pen pen_down(struct document *document, struct place spot, enum cell_kind material)
{
    const struct maze *const maze = &document->maze;
    struct pen pen = {document, material, box_clamp(box_of_maze(maze), spot),
                      .pitch = spot_pitch(maze)};

    paint(&pen, pen.at);
    if (maze->style == STYLE_THIN && material == CELL_ROCK)
        pen.at = (struct place){pen.at.row & ~1, pen.at.col & ~1};
    else if (spot_part(maze, pen.at) != SPOT_CELL)
        pen.pitch = 1;
    pen.first = pen.at;
    return pen;
}

static void step(struct pen *pen, enum direction direction)
{
    const struct place from = pen->at;

    /* The far end comes first, because a cell added to a shape is given walls as it is opened. */
    pen->at = spot_step(from, direction, pen->pitch);
    for (int i = pen->pitch; i > 0; i--)
        paint(pen, spot_step(from, direction, i));
}

/* Only whole steps are taken, so a mouse that strays by half a cell draws no extra wall. */
void pen_move(struct pen *pen, struct place spot)
{
    const struct place to = box_clamp(box_of_maze(&pen->document->maze), spot);
    const enum direction vertical = to.row < pen->at.row ? NORTH : SOUTH;
    const enum direction horizontal = to.col < pen->at.col ? WEST : EAST;
    const int64_t rows = abs(to.row - pen->at.row) / pen->pitch;
    const int64_t cols = abs(to.col - pen->at.col) / pen->pitch;

    /* A diagonal step could not be walked, so each step is along the axis that is further behind.
     */
    for (int64_t row = 0, col = 0; row < rows || col < cols;) {
        const bool goes_across = (2 * col + 1) * rows < (2 * row + 1) * cols;

        if (goes_across) {
            step(pen, horizontal);
            col++;
        } else {
            step(pen, vertical);
            row++;
        }
    }
}

void pen_finish(struct pen *pen, struct place spot)
{
    const struct maze *const maze = &pen->document->maze;

    pen_move(pen, spot);
    if (maze->style == STYLE_BLOCK || pen->material != CELL_ROCK)
        return;
    paint(pen, box_clamp(box_of_maze(maze), spot));
    if (abs(spot.row - pen->first.row) <= 1 && abs(spot.col - pen->first.col) <= 1)
        pen_move(pen, pen->first);
}

struct pen pen_rectangle(struct document *document, struct place corner,
                         struct place opposite_corner, enum cell_kind material)
{
    const struct maze *const maze = &document->maze;
    const struct place a = box_clamp(box_of_maze(maze), corner);
    const struct place b = box_clamp(box_of_maze(maze), opposite_corner);
    const bool on_posts = spot_part(maze, a) != SPOT_CELL;
    struct box box = box_around(maze, a, b);

    if (maze->style == STYLE_THIN && material == CELL_FLOOR && !on_posts)
        box = (struct box){box.top + 1, box.left + 1, box.bottom - 1, box.right - 1};

    struct pen pen = pen_down(document, (struct place){box.top, box.left}, material);
    pen_move(&pen, (struct place){box.top, box.right});
    pen_move(&pen, (struct place){box.bottom, box.right});
    pen_move(&pen, (struct place){box.bottom, box.left});
    pen_move(&pen, (struct place){box.top, box.left});
    return pen;
}
