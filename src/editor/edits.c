#include "editor/edits.h"

static void write_bits(struct document *document, cell_id cell, unsigned mask, unsigned bits)
{
    struct maze *const maze = &document->maze;

    history_write(&document->history, maze, cell, (maze->cells[cell] & ~mask) | (bits & mask));
}

void edit_apply(struct document *document, struct operation operation)
{
    history_apply(&document->history, &document->maze, operation);
}

bool edit_set_spot(struct document *document, struct place spot, enum cell_kind kind)
{
    const struct maze *const maze = &document->maze;
    const enum spot_part part = spot_part(maze, spot);
    const cell_id cell = spot_cell(maze, spot);

    if (part == SPOT_SIDE)
        write_bits(document, cell, maze_wall_bit(spot_side(spot)), kind == CELL_ROCK ? ~0U : 0);
    if (part != SPOT_CELL)
        return true;
    if (maze->style == STYLE_THIN && kind == CELL_ROCK)
        kind = CELL_FLOOR;
    if (cell == maze->start && !(kind & CELL_OPEN))
        return false;
    write_bits(document, cell, CELL_KIND, kind);
    return true;
}

/* Makes a cell open, if it is not. */
static void open_cell(struct document *document, cell_id cell)
{
    const struct maze *const maze = &document->maze;

    if (maze_is_open(maze, cell))
        return;
    write_bits(document, cell, CELL_KIND, CELL_FLOOR);
    /* A cell added to a thin shape needs its own piece of the outline. */
    for (enum direction side = NORTH; side <= WEST && maze->style == STYLE_THIN; side++)
        if (!maze_is_open(maze, maze_next(maze, cell, side)))
            edit_set_spot(document, spot_step(spot_of_cell(maze, cell), side, 1), CELL_ROCK);
}

bool edit_paint(struct document *document, struct place spot, enum cell_kind material)
{
    const struct maze *const maze = &document->maze;
    const cell_id cell = spot_cell(maze, spot);

    if (spot_part(maze, spot) != SPOT_CELL)
        return edit_set_spot(document, spot, material);
    if (material == CELL_FLOOR)
        open_cell(document, cell);
    if (material == CELL_FLOOR || maze->style == STYLE_THIN)
        return true;
    if (maze_is_goal(maze, cell) && !cell_is_edge_goal(maze, cell))
        return false;
    return edit_set_spot(document, spot, material);
}

void edit_move_start(struct document *document, cell_id cell)
{
    if (cell != NO_CELL)
        open_cell(document, cell);
    if (cell != document->maze.start)
        edit_apply(document, (struct operation){OPERATION_START, document->maze.start ^ cell});
}

static bool is_on_edge(const struct maze *maze, cell_id cell)
{
    const struct place at = maze_place(maze, cell);

    return at.row == 0 || at.col == 0 || at.row == maze->rows - 1 || at.col == maze->cols - 1;
}

bool cell_is_edge_goal(const struct maze *maze, cell_id cell)
{
    return maze->edge_goal && maze_is_goal(maze, cell) && is_on_edge(maze, cell);
}

static void update_edge_cell(struct document *document, cell_id cell)
{
    const struct maze *const maze = &document->maze;

    if (cell >= maze_bytes(maze) || !maze_is_open(maze, cell) || !is_on_edge(maze, cell))
        return;

    const bool is_goal = maze->edge_goal && cell != maze->start && maze_is_exit(maze, cell);
    write_bits(document, cell, CELL_KIND, is_goal ? CELL_GOAL : CELL_FLOOR);
}

static void update_whole_edge(struct document *document)
{
    const struct maze *const maze = &document->maze;

    for (int row = 0; row < maze->rows; row += MAX(maze->rows - 1, 1))
        for (int col = 0; col < maze->cols; col++)
            update_edge_cell(document, maze_cell(maze, row, col));
    for (int col = 0; col < maze->cols; col += MAX(maze->cols - 1, 1))
        for (int row = 0; row < maze->rows; row++)
            update_edge_cell(document, maze_cell(maze, row, col));
}

/* A cell's east and south walls are also walls of its neighbours on those sides. */
static void update_flipped_cells(struct document *document, struct operation flip)
{
    for (cell_id cell = flip.code; flip.value != 0; flip.value >>= FLIP_BITS, cell++) {
        update_edge_cell(document, cell);
        update_edge_cell(document, maze_next(&document->maze, cell, EAST));
        update_edge_cell(document, maze_next(&document->maze, cell, SOUTH));
    }
}

void edit_update_edge_goals(struct document *document)
{
    const struct maze *const maze = &document->maze;
    const size_t count = history_pending(&document->history).count;
    /* After a large edit, it is quicker to go round the edge than through the operations. */
    bool whole_edge = count > (size_t)maze->rows + (size_t)maze->cols;
    cell_id start = maze->start;

    if (!maze->edge_goal)
        return;
    for (size_t i = count; i-- > 0 && !whole_edge;) {
        const struct operation operation = history_pending(&document->history).operations[i];

        whole_edge = operation.code >= OPERATION_GROW;
        if (operation_is_flip(operation))
            update_flipped_cells(document, operation);
        if (operation.code == OPERATION_START)
            start ^= operation.value;
    }
    update_edge_cell(document, start);
    update_edge_cell(document, maze->start);
    if (whole_edge)
        update_whole_edge(document);
}

void edit_toggle_edge_goal(struct document *document)
{
    edit_apply(document, (struct operation){OPERATION_EDGE_GOAL, 0});
    update_whole_edge(document);
}

static void paint_sides(struct document *document, struct place spot, enum cell_kind material)
{
    for (enum direction side = NORTH; side <= WEST; side++) {
        const cell_id beyond = maze_next(&document->maze, spot_cell(&document->maze, spot), side);

        /* The border, and the outline of a shape, are never opened. */
        if (material == CELL_ROCK || maze_is_open(&document->maze, beyond))
            edit_set_spot(document, spot_step(spot, side, 1), material);
    }
}

bool edit_toggle_wall(struct document *document, struct place spot, struct failure *failure)
{
    const struct maze *const maze = &document->maze;
    const cell_id cell = spot_cell(maze, spot);

    if (maze->style == STYLE_BLOCK || spot_part(maze, spot) != SPOT_CELL) {
        const enum cell_kind kind = spot_kind(maze, spot) == CELL_ROCK ? CELL_FLOOR : CELL_ROCK;

        if (!edit_set_spot(document, spot, kind))
            return fail(failure, "the start cannot be a wall; move it first");
        return true;
    }
    if (maze_is_open(maze, cell))
        paint_sides(document, spot, maze_ways(maze, cell) == 0 ? CELL_FLOOR : CELL_ROCK);
    else
        open_cell(document, cell);
    return true;
}

void edit_toggle_goal(struct document *document, cell_id cell)
{
    const struct maze *const maze = &document->maze;
    const enum cell_kind kind = maze_is_goal(maze, cell) ? CELL_FLOOR : CELL_GOAL;

    open_cell(document, cell);
    edit_set_spot(document, spot_of_cell(maze, cell), kind);
    /* If `edge_goal` has reversed this edit, turn it off. Its goals become ordinary ones. */
    edit_update_edge_goals(document);
    if (maze_kind(maze, cell) != kind) {
        edit_apply(document, (struct operation){OPERATION_EDGE_GOAL, 0});
        edit_set_spot(document, spot_of_cell(maze, cell), kind);
    }
}

void edit_clear_box(struct document *document, struct box box, enum cell_kind material)
{
    const struct maze *const maze = &document->maze;
    const struct box inside = {box.top + 1, box.left + 1, box.bottom - 1, box.right - 1};
    const bool is_whole = box_equal(box, box_of_maze(maze));
    /* A thin box's own sides also belong to the cells around it, so only rock changes them. */
    const bool keeps_rim = !is_whole && maze->style == STYLE_THIN && material == CELL_FLOOR;

    for (struct place spot = {box.top, 0}; spot.row <= box.bottom; spot.row++) {
        for (spot.col = box.left; spot.col <= box.right; spot.col++) {
            const bool on_rim = !box_contains(inside, spot);
            const enum cell_kind kind = on_rim && is_whole ? CELL_ROCK : material;

            if (spot_kind(maze, spot) != CELL_GOAL && !(on_rim && keeps_rim))
                edit_set_spot(document, spot, kind);
        }
    }
}
