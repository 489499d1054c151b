#include "editor/flood.h"

#include "editor/area.h"

static void invert_thin(struct document *document, const struct area *area, struct place spot,
                        cell_id cell)
{
    for (enum direction side = NORTH; side <= WEST; side++) {
        const bool is_inner = area->has[maze_next(&document->maze, cell, side)];

        if (is_inner)
            draft_spot(document, spot_step(spot, side, 1),
                       area->kind == CELL_FLOOR ? CELL_ROCK : CELL_FLOOR);
        else if (area->kind != CELL_ROCK)
            draft_spot(document, spot_step(spot, side, 1), CELL_ROCK);
    }
    if (area->kind == CELL_OUTSIDE)
        draft_spot(document, spot, CELL_FLOOR);
}

static void invert(struct document *document, const struct area *area, struct place spot,
                   cell_id cell)
{
    if (document->maze.style == STYLE_THIN)
        invert_thin(document, area, spot, cell);
    else
        draft_paint(document, spot, area->kind == CELL_FLOOR ? CELL_ROCK : CELL_FLOOR);
}

static bool stays_open(const struct maze *maze, const struct area *area, cell_id cell)
{
    return maze_is_open(maze, cell) && !area->has[cell];
}

/* The 3x3 blocks around one, as far as they lie in the maze. */
static struct box blocks_around(const struct maze *maze, struct place spot)
{
    return (struct box){MAX(spot.row - 1, 0), MAX(spot.col - 1, 0),
                        MIN(spot.row + 1, maze->rows - 1), MIN(spot.col + 1, maze->cols - 1)};
}

static bool is_idle_border(const struct maze *maze, const struct area *area, struct place block)
{
    const struct box around = blocks_around(maze, block);
    bool is_idle = !box_contains((struct box){1, 1, maze->rows - 2, maze->cols - 2}, block);

    for (int row = around.top; row <= around.bottom && is_idle; row++)
        for (int col = around.left; col <= around.right; col++)
            is_idle &= !stays_open(maze, area, maze_cell(maze, row, col));
    return is_idle;
}

/* The border goes too, where it has nothing left to wall in. */
static void cut_border(struct document *document, const struct area *area, struct place spot)
{
    const struct maze *const maze = &document->maze;
    const struct box around = blocks_around(maze, spot);

    if (box_contains((struct box){2, 2, maze->rows - 3, maze->cols - 3}, spot))
        return;
    for (struct place block = {around.top, 0}; block.row <= around.bottom; block.row++)
        for (block.col = around.left; block.col <= around.right; block.col++)
            if (is_idle_border(maze, area, block))
                draft_spot(document, block, CELL_OUTSIDE);
}

static void cut_away(struct document *document, const struct area *area, struct place spot,
                     cell_id cell)
{
    const struct maze *const maze = &document->maze;

    if (area->kind == CELL_OUTSIDE) {
        invert(document, area, spot, cell);
        return;
    }
    draft_spot(document, spot, CELL_OUTSIDE);
    if (maze->style == STYLE_BLOCK)
        cut_border(document, area, spot);
    for (enum direction side = NORTH; side <= WEST && maze->style == STYLE_THIN; side++)
        draft_spot(document, spot_step(spot, side, 1),
                   stays_open(maze, area, maze_next(maze, cell, side)) ? CELL_ROCK : CELL_FLOOR);
}

static bool flood(struct document *document, cell_id from,
                  void (*change)(struct document *, const struct area *, struct place, cell_id),
                  struct failure *failure)
{
    const struct maze *const maze = &document->maze;
    struct area area;

    if (!area_find(&area, maze, from, failure))
        return false;

    const bool is_allowed = change != cut_away || !area.has[maze->start];
    for (int row = area.first.row; row <= area.last.row && is_allowed; row++) {
        const cell_id last = maze_cell(maze, row, area.last.col);
        cell_id cell = maze_cell(maze, row, area.first.col);

        for (struct place spot = spot_of_cell(maze, cell); cell <= last; cell++) {
            if (area.has[cell])
                change(document, &area, spot, cell);
            spot.col += spot_pitch(maze);
        }
    }
    area_free(&area);
    return is_allowed ||
           fail(failure, "that would cut away the start; first press s in the part to keep");
}

bool flood_invert(struct document *document, cell_id cell, struct failure *failure)
{
    return flood(document, cell, invert, failure);
}

bool flood_cut_away(struct document *document, cell_id cell, struct failure *failure)
{
    return flood(document, cell, cut_away, failure);
}
