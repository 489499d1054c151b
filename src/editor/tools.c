#include "editor/tools.h"

static void paint_sides(struct document *document, struct place spot, enum cell_kind ink)
{
    for (enum direction side = NORTH; side <= WEST; side++) {
        const cell_id beyond = maze_next(&document->maze, spot_cell(&document->maze, spot), side);

        /* The border and a shape's outline stay. */
        if (ink == CELL_ROCK || maze_is_open(&document->maze, beyond))
            draft_spot(document, spot_step(spot, side, 1), ink);
    }
}

bool tool_toggle(struct document *document, struct place spot, struct failure *failure)
{
    const struct maze *const maze = &document->maze;
    const cell_id cell = spot_cell(maze, spot);

    if (maze->style == STYLE_BLOCK || spot_part(maze, spot) != SPOT_CELL)
        return draft_spot(document, spot,
                          spot_kind(maze, spot) == CELL_ROCK ? CELL_FLOOR : CELL_ROCK) ||
               fail(failure, "the start cannot be a wall; move it first");
    if (maze_is_open(maze, cell))
        paint_sides(document, spot, maze_ways(maze, cell) == 0 ? CELL_FLOOR : CELL_ROCK);
    else
        draft_open(document, cell);
    return true;
}

void tool_toggle_goal(struct document *document, cell_id cell)
{
    const struct maze *const maze = &document->maze;
    const enum cell_kind kind = maze_is_goal(maze, cell) ? CELL_FLOOR : CELL_GOAL;

    draft_open(document, cell);
    draft_spot(document, spot_of_cell(maze, cell), kind);
    /* If the rule for the edge undoes the user's choice, the rule goes; its goals stay. */
    draft_mend_edge_goals(document);
    if (maze_kind(maze, cell) != kind) {
        draft_operation(document, (struct operation){OPERATION_EDGE_GOAL, 0});
        draft_spot(document, spot_of_cell(maze, cell), kind);
    }
}

void tool_clear(struct document *document, struct box box, enum cell_kind ink)
{
    const struct maze *const maze = &document->maze;
    const struct box inside = {box.top + 1, box.left + 1, box.bottom - 1, box.right - 1};
    const bool is_whole = box_equal(box, box_of_maze(maze));
    /* A thin box's own sides also belong to the cells around it, so only rock changes them. */
    const bool keeps_rim = !is_whole && maze->style == STYLE_THIN && ink == CELL_FLOOR;

    for (struct place spot = {box.top, 0}; spot.row <= box.bottom; spot.row++) {
        for (spot.col = box.left; spot.col <= box.right; spot.col++) {
            const bool on_rim = !box_contains(inside, spot);
            const enum cell_kind kind = on_rim && is_whole ? CELL_ROCK : ink;

            if (spot_kind(maze, spot) != CELL_GOAL && !(on_rim && keeps_rim))
                draft_spot(document, spot, kind);
        }
    }
}

static void wall_in(struct maze *maze, int row, int col, enum direction side)
{
    if (maze->style == STYLE_THIN)
        maze_set_wall(maze, maze_cell(maze, row, col), side, true);
    else
        maze_set_kind(maze, maze_cell(maze, row, col), CELL_ROCK);
}

bool room_create(struct maze *maze, enum maze_style style, int64_t rows, int64_t cols,
                 enum cell_kind ground, struct failure *failure)
{
    const int border = style == STYLE_BLOCK ? 1 : 0;

    if (!maze_check_size(rows, cols, failure))
        return false;
    if (MIN(rows, cols) <= 2 * (int64_t)border || MAX(rows, cols) <= 2 * (int64_t)border + 1)
        return fail(failure, "a %s room needs at least %s cells, for its %sstart and goal",
                    maze_style_name(style), border ? "3x4" : "1x2", border ? "walls, " : "");
    if (!maze_create(maze, style, rows, cols, style == STYLE_BLOCK ? ground : CELL_FLOOR, failure))
        return false;
    for (int row = 0; row < maze->rows && style == STYLE_THIN && ground == CELL_ROCK; row++)
        memset(&maze->cells[maze_cell(maze, row, 0)], CELL_FLOOR | CELL_WALL_EAST | CELL_WALL_SOUTH,
               (size_t)cols);
    for (int row = 0; row < maze->rows; row++) {
        wall_in(maze, row, 0, WEST);
        wall_in(maze, row, maze->cols - 1, EAST);
    }
    for (int col = 0; col < maze->cols; col++) {
        wall_in(maze, 0, col, NORTH);
        wall_in(maze, maze->rows - 1, col, SOUTH);
    }
    maze->start = maze_cell(maze, border, border);
    maze_set_kind(maze, maze->start, CELL_FLOOR);
    maze_set_kind(maze, maze_cell(maze, maze->rows - 1 - border, maze->cols - 1 - border),
                  CELL_GOAL);
    return true;
}
