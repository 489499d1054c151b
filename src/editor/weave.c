#include "editor/weave.h"

#include "editor/area.h"
#include "generators/fill.h"
#include "solvers/solvers.h"

static struct fill_area rectangle_between(struct place first, struct place last)
{
    return (struct fill_area){first.row, first.col, last.row - first.row + 1,
                              last.col - first.col + 1, NULL};
}

/* Moves `cell` as far as it can go, or to NO_CELL if it can reach the start or a goal. */
static bool go_far(const struct maze *maze, cell_id *cell, struct failure *failure)
{
    const struct run_options search = {.algorithm = &bfs_solver};
    struct maze from_cell = *maze;
    struct scene scene;

    from_cell.start = *cell;
    if (!scene_open(&scene, &from_cell, &search, failure))
        return false;

    const bool done = scene_advance(&scene, UINT64_MAX, failure);
    const bool is_sealed =
        scene.now.outcome == OUTCOME_NO_PATH && scene_state(&scene, maze->start) == STATE_UNSEEN;
    *cell = is_sealed ? scene.now.here : NO_CELL;
    scene_close(&scene);
    return done;
}

static bool bring_ends_in(struct document *document, cell_id inside, struct failure *failure)
{
    const struct maze *const maze = &document->maze;
    cell_id one = inside;

    if (!go_far(maze, &one, failure))
        return false;
    if (one == NO_CELL)
        return true;

    cell_id other = one;
    if (!go_far(maze, &other, failure))
        return false;
    if (maze->edge_goal)
        draft_toggle_edge_goal(document);
    for (cell_id goal = NO_CELL; (goal = maze_next_goal(maze, goal)) != NO_CELL;)
        draft_spot(document, spot_of_cell(maze, goal), CELL_FLOOR);
    draft_start(document, MIN(one, other));
    draft_spot(document, spot_of_cell(maze, MAX(one, other)), CELL_GOAL);
    return true;
}

static bool weave(struct document *document, const struct fill_area *area, uint64_t seed,
                  struct failure *failure)
{
    struct maze *const maze = &document->maze;
    struct maze patch;
    cell_id inside = NO_CELL;
    bool has_end = false;

    if (!fill_with_maze(maze, area, seed, &patch, failure))
        return false;
    for (int row = 0; row < area->rows; row++) {
        for (int col = 0; col < area->cols; col++) {
            const cell_id cell = maze_cell(maze, area->top + row, area->left + col);

            history_write(&document->history, maze, cell, patch.cells[maze_cell(&patch, row, col)]);
            if (!fill_area_has(area, row, col) || !maze_is_open(maze, cell))
                continue;
            inside = cell;
            has_end |= cell == maze->start || maze_is_goal(maze, cell);
        }
    }
    maze_free(&patch);
    return has_end || inside == NO_CELL || bring_ends_in(document, inside, failure);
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
