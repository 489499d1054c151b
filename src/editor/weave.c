#include "editor/weave.h"

#include "editor/area.h"
#include "generators/fill.h"

static struct fill_area rectangle_between(struct place first, struct place last)
{
    return (struct fill_area){first.row, first.col, last.row - first.row + 1,
                              last.col - first.col + 1, NULL};
}

static bool weave(struct document *document, const struct fill_area *area, uint64_t seed,
                  struct failure *failure)
{
    struct maze *const maze = &document->maze;
    struct maze patch;

    if (!fill_with_maze(maze, area, seed, &patch, failure))
        return false;
    for (int row = 0; row < area->rows; row++)
        for (int col = 0; col < area->cols; col++)
            history_write(&document->history, maze,
                          maze_cell(maze, area->top + row, area->left + col),
                          patch.cells[maze_cell(&patch, row, col)]);
    maze_free(&patch);
    return true;
}

bool weave_area(struct document *document, cell_id cell, uint64_t seed, struct failure *failure)
{
    struct area area;

    if (!area_find(&area, &document->maze, cell, failure))
        return false;

    /* The mask is the same bytes with the rows closed up. */
    struct fill_area rectangle = rectangle_between(area.first, area.last);
    for (int row = 0; row < rectangle.rows; row++)
        memmove(&area.has[(size_t)row * (size_t)rectangle.cols],
                &area.has[maze_cell(&document->maze, rectangle.top + row, rectangle.left)],
                (size_t)rectangle.cols);
    rectangle.mask = area.has;

    const bool done = weave(document, &rectangle, seed, failure);
    area_free(&area);
    return done;
}

bool weave_box(struct document *document, struct box box, uint64_t seed, struct failure *failure)
{
    const int pitch = spot_pitch(&document->maze), rim = pitch - 1;
    const struct fill_area rectangle =
        rectangle_between((struct place){box.top / pitch, box.left / pitch},
                          (struct place){(box.bottom - rim) / pitch, (box.right - rim) / pitch});

    return weave(document, &rectangle, seed, failure);
}
