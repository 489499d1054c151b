#include "editor/draft.h"

static void write_bits(struct document *document, cell_id cell, unsigned mask, unsigned bits)
{
    struct maze *const maze = &document->maze;

    history_write(&document->history, maze, cell, (maze->cells[cell] & ~mask) | (bits & mask));
}

void draft_operation(struct document *document, struct operation operation)
{
    history_apply(&document->history, &document->maze, operation);
}

bool draft_spot(struct document *document, struct place spot, enum cell_kind kind)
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

void draft_open(struct document *document, cell_id cell)
{
    const struct maze *const maze = &document->maze;

    if (maze_is_open(maze, cell))
        return;
    write_bits(document, cell, CELL_KIND, CELL_FLOOR);
    /* A cell added to a thin shape needs its own piece of the outline. */
    for (enum direction side = NORTH; side <= WEST && maze->style == STYLE_THIN; side++)
        if (!maze_is_open(maze, maze_next(maze, cell, side)))
            draft_spot(document, spot_step(spot_of_cell(maze, cell), side, 1), CELL_ROCK);
}

bool draft_paint(struct document *document, struct place spot, enum cell_kind ink)
{
    const struct maze *const maze = &document->maze;
    const cell_id cell = spot_cell(maze, spot);

    if (spot_part(maze, spot) != SPOT_CELL)
        return draft_spot(document, spot, ink);
    if (ink == CELL_FLOOR)
        draft_open(document, cell);
    if (ink == CELL_FLOOR || maze->style == STYLE_THIN)
        return true;
    return (!maze_is_goal(maze, cell) || cell_is_edge_goal(maze, cell)) &&
           draft_spot(document, spot, ink);
}

void draft_start(struct document *document, cell_id cell)
{
    if (cell != NO_CELL)
        draft_open(document, cell);
    if (cell != document->maze.start)
        draft_operation(document, (struct operation){OPERATION_START, document->maze.start ^ cell});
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

static void mend_cell(struct document *document, cell_id cell)
{
    const struct maze *const maze = &document->maze;

    if (cell >= maze_bytes(maze) || !maze_is_open(maze, cell) || !is_on_edge(maze, cell))
        return;

    const bool is_goal = maze->edge_goal && cell != maze->start && maze_is_exit(maze, cell);
    write_bits(document, cell, CELL_KIND, is_goal ? CELL_GOAL : CELL_FLOOR);
}

static void mend_whole_edge(struct document *document)
{
    const struct maze *const maze = &document->maze;

    for (int row = 0; row < maze->rows; row += MAX(maze->rows - 1, 1))
        for (int col = 0; col < maze->cols; col++)
            mend_cell(document, maze_cell(maze, row, col));
    for (int col = 0; col < maze->cols; col += MAX(maze->cols - 1, 1))
        for (int row = 0; row < maze->rows; row++)
            mend_cell(document, maze_cell(maze, row, col));
}

/* A byte holds the walls of the cells to its east and south as well. */
static void mend_flipped(struct document *document, struct operation flip)
{
    for (cell_id cell = flip.code; flip.value != 0; flip.value >>= FLIP_BITS, cell++) {
        mend_cell(document, cell);
        mend_cell(document, maze_next(&document->maze, cell, EAST));
        mend_cell(document, maze_next(&document->maze, cell, SOUTH));
    }
}

void draft_mend_edge_goals(struct document *document)
{
    const struct maze *const maze = &document->maze;
    const size_t count = history_draft(&document->history).count;
    bool whole_edge = count > (size_t)maze->rows + (size_t)maze->cols; /* it is then the shorter */
    cell_id start = maze->start;

    if (!maze->edge_goal)
        return;
    for (size_t i = count; i-- > 0 && !whole_edge;) {
        const struct operation operation = history_draft(&document->history).operations[i];

        whole_edge = operation.code >= OPERATION_GROW;
        if (operation_is_flip(operation))
            mend_flipped(document, operation);
        if (operation.code == OPERATION_START)
            start ^= operation.value;
    }
    mend_cell(document, start);
    mend_cell(document, maze->start);
    if (whole_edge)
        mend_whole_edge(document);
}

void draft_toggle_edge_goal(struct document *document)
{
    draft_operation(document, (struct operation){OPERATION_EDGE_GOAL, 0});
    mend_whole_edge(document);
}
