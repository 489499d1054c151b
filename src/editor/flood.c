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

static bool is_kept(const struct maze *maze, const struct area *area, cell_id cell)
{
    if (!area->has[cell])
        return maze_is_open(maze, cell);
    return cell == maze->start || (maze_is_goal(maze, cell) && !cell_is_edge_goal(maze, cell));
}

static void cut_away(struct document *document, const struct area *area, struct place spot,
                     cell_id cell)
{
    const struct maze *const maze = &document->maze;

    if (area->kind == CELL_OUTSIDE) {
        invert(document, area, spot, cell);
        return;
    }
    if (is_kept(maze, area, cell))
        return;
    draft_spot(document, spot, CELL_OUTSIDE);
    for (enum direction side = NORTH; side <= WEST && maze->style == STYLE_THIN; side++)
        draft_spot(document, spot_step(spot, side, 1),
                   is_kept(maze, area, maze_next(maze, cell, side)) ? CELL_ROCK : CELL_FLOOR);
}

static bool flood(struct document *document, cell_id from,
                  void (*change)(struct document *, const struct area *, struct place, cell_id),
                  struct failure *failure)
{
    const struct maze *const maze = &document->maze;
    struct area area;

    if (!area_find(&area, maze, from, failure))
        return false;
    for (int row = area.first.row; row <= area.last.row; row++) {
        const cell_id last = maze_cell(maze, row, area.last.col);
        cell_id cell = maze_cell(maze, row, area.first.col);

        for (struct place spot = spot_of_cell(maze, cell); cell <= last; cell++) {
            if (area.has[cell])
                change(document, &area, spot, cell);
            spot.col += spot_pitch(maze);
        }
    }
    area_free(&area);
    return true;
}

bool flood_invert(struct document *document, cell_id cell, struct failure *failure)
{
    return flood(document, cell, invert, failure);
}

bool flood_cut_away(struct document *document, cell_id cell, struct failure *failure)
{
    return flood(document, cell, cut_away, failure);
}
