#include "formats/ends.h"

#include <inttypes.h>

#include "base/array.h"
#include "maze/spot.h"

bool ends_state(struct source *source, struct stated_end end)
{
    struct stated_end *const ends =
        array_reserve(source->ends, &source->end_capacity, source->end_count + 1, sizeof *ends);

    if (ends == NULL)
        return fail_memory(source->failure);
    source->ends = ends;
    ends[source->end_count++] = end;
    return true;
}

static bool place(struct source *source, struct stated_end end)
{
    struct maze *const maze = source->maze;

    if (end.row < 0 || end.row >= maze->rows || end.col < 0 || end.col >= maze->cols)
        return fail_at(source->failure, end.line, 0,
                       "%s %" PRId64 ",%" PRId64 " is outside the %dx%d maze", end.who, end.row,
                       end.col, maze->rows, maze->cols);

    const cell_id cell = maze_cell(maze, (int)end.row, (int)end.col);
    if (!maze_is_open(maze, cell))
        return fail_at(source->failure, end.line, 0, "%s %" PRId64 ",%" PRId64 " is %s", end.who,
                       end.row, end.col,
                       maze_kind(maze, cell) == CELL_ROCK ? "inside a wall" : "outside the shape");
    if (!end.is_start)
        maze_set_kind(maze, cell, CELL_GOAL);
    else if (end.line == 0 || maze->start == NO_CELL || maze->start == cell)
        maze->start = cell;
    else
        return fail_at(source->failure, end.line, 1, "a second start; choose with --start");
    return true;
}

bool ends_goal_is_given(const struct read_options *options)
{
    return options->goal_count > 0 || options->edge_goal;
}

cell_id border_next(const struct maze *maze, cell_id cell)
{
    const struct place at = maze_place(maze, cell);

    if (at.col == maze->cols - 1)
        return at.row < maze->rows - 1 ? maze_cell(maze, at.row + 1, 0) : NO_CELL;
    if (at.row == 0 || at.row == maze->rows - 1)
        return cell + 1;
    return maze_cell(maze, at.row, maze->cols - 1);
}

/* Finds up to three ways out that are not marked as an end, in reading order. */
static int find_gaps(const struct maze *maze, cell_id gaps[3])
{
    int count = 0;

    for (cell_id cell = maze_cell(maze, 0, 0); cell != NO_CELL && count < 3;
         cell = border_next(maze, cell))
        if (maze_is_exit(maze, cell) && !maze_is_end(maze, cell))
            gaps[count++] = cell;
    return count;
}

/* Marks both ends. An option that puts one of them in the other's place turns them round. */
static void assume_pair(struct source *source, cell_id start, cell_id goal, const char *words)
{
    const struct read_options *const options = source->options;
    struct maze *const maze = source->maze;
    const bool is_reversed =
        options->has_start
            ? same_place(options->start, maze_place(maze, goal))
            : options->goal_count > 0 && same_place(options->goals[0], maze_place(maze, start));
    const cell_id last = is_reversed ? start : goal;

    maze->start = is_reversed ? goal : start;
    maze_set_kind(maze, last, CELL_GOAL);

    const struct place open = maze_place(maze, options->has_start ? last : maze->start);
    if (options->has_start || ends_goal_is_given(options))
        source_assume(source, "%s %d,%d", options->has_start ? "goal" : "start", open.row,
                      open.col);
    else
        source_assume(source, "%s", words);
}

static bool assume_first_and_last(struct source *source)
{
    const struct maze *const maze = source->maze;
    cell_id first = maze_cell(maze, 0, 0), last = maze_cell(maze, maze->rows - 1, maze->cols - 1);

    while (first <= last && !maze_is_open(maze, first))
        first++;
    if (first > last)
        return fail(source->failure, "every cell is a wall; --wall says which symbols are");
    while (!maze_is_open(maze, last))
        last--;
    if (source->convention == LAST_TO_FIRST)
        assume_pair(source, last, first, "from the bottom right to the top left");
    else
        assume_pair(source, first, last, "from the first open cell to the last");
    source->doubts_ends |= source->convention == FIRST_TO_LAST;
    return true;
}

static void assume_corner_and_centre(struct source *source, bool needs_start, bool needs_goal)
{
    struct maze *const maze = source->maze;

    if (needs_start)
        maze->start = maze_cell(maze, maze->rows - 1, 0);
    for (int row = (maze->rows - 1) / 2; row <= maze->rows / 2 && needs_goal; row++)
        for (int col = (maze->cols - 1) / 2; col <= maze->cols / 2; col++)
            maze_set_kind(maze, maze_cell(maze, row, col), CELL_GOAL);
    if (needs_start && needs_goal)
        source_assume(source, "from the bottom left to the centre");
    else
        source_assume(source, needs_start ? "start at the bottom left" : "goal at the centre");
}

/* The rules of mazewalk(5) for ends that nothing gives. Text that was not understood may differ. */
static bool assume_missing(struct source *source)
{
    struct maze *const maze = source->maze;
    const struct read_options *const options = source->options;
    const bool needs_start = maze->start == NO_CELL && !options->has_start;
    const bool needs_goal = maze->goals == 0 && !ends_goal_is_given(options);
    const bool is_unmarked = maze->start == NO_CELL && maze->goals == 0;
    cell_id gaps[3];

    if (source->convention == NOTHING_ASSUMED || (!needs_start && !needs_goal))
        return true;
    source->doubts_ends |= source->has_notes && source->convention == FIRST_TO_LAST;

    const int count = find_gaps(maze, gaps);
    if (is_unmarked && count == 2) {
        assume_pair(source, gaps[0], gaps[1], "start and goal from the two gaps");
        source->may_be_reversed = true;
    } else if (!is_unmarked && needs_start && count == 1) {
        maze->start = gaps[0];
        source_assume(source, "start from the gap");
    } else if (source->convention == CORNER_TO_CENTRE &&
               (is_unmarked || needs_start || count == 0)) {
        assume_corner_and_centre(source, needs_start, needs_goal);
    } else if (!needs_start &&
               (!is_unmarked ||
                (count == 1 && !same_place(options->start, maze_place(maze, gaps[0]))))) {
        maze->edge_goal = true;
        source_assume(source, "any open edge cell is a goal");
    } else if (is_unmarked) {
        return assume_first_and_last(source);
    }
    return true;
}

/* Most mazes are entered at the top or the left. */
static bool runs_backward(const struct maze *maze)
{
    const struct place start = maze_place(maze, maze->start);
    const struct place goal = maze_place(maze, maze_next_goal(maze, NO_CELL));

    return start.row > goal.row || (start.col > goal.col && start.row > 0);
}

static bool settle(struct source *source)
{
    const struct read_options *const options = source->options;
    struct maze *const maze = source->maze;

    for (size_t i = 0; i < source->end_count; i++) {
        const bool is_overruled =
            source->ends[i].is_start ? options->has_start : ends_goal_is_given(options);

        if (!is_overruled && !place(source, source->ends[i]))
            return false;
    }
    if (!assume_missing(source))
        return false;
    source->doubts_ends |= source->may_be_reversed && maze->start != NO_CELL && runs_backward(maze);
    if (options->has_start &&
        !place(source,
               (struct stated_end){options->start.row, options->start.col, true, "--start", 0}))
        return false;
    if (maze->start == NO_CELL)
        return fail(source->failure, "the maze has no start; mark one S, or give --start");
    if (ends_goal_is_given(options)) {
        for (cell_id goal = NO_CELL; maze->goals > 0;) {
            goal = maze_next_goal(maze, goal);
            maze_set_kind(maze, goal, CELL_FLOOR);
        }
        maze->edge_goal = options->edge_goal;
    }
    if (maze->edge_goal)
        maze_mark_edge_goals(maze);
    for (size_t i = 0; i < options->goal_count; i++)
        if (!place(source, (struct stated_end){options->goals[i].row, options->goals[i].col, false,
                                               "--goal", 0}))
            return false;
    return true;
}

/* Reads hints with the row first or the column first, from 0 or from 1. All must be open cells. */
static bool hints_fit(const struct maze *maze, const struct end_hint *const hints[HINT_ENDS],
                      int row_at, int origin, struct place places[HINT_ENDS])
{
    bool needs_origin = origin == 0;

    for (int end = 0; end < HINT_ENDS; end++) {
        if (hints[end] == NULL)
            continue;
        places[end].row = (int)MIN(hints[end]->numbers[row_at] - origin, maze->rows);
        places[end].col = (int)MIN(hints[end]->numbers[!row_at] - origin, maze->cols);
        if (!maze_contains(maze, places[end].row, places[end].col) ||
            !maze_is_open(maze, maze_cell(maze, places[end].row, places[end].col)))
            return false;
        needs_origin |= places[end].row == maze->rows - 1 || places[end].col == maze->cols - 1;
    }
    return needs_origin;
}

/* An end that only the text around the maze gives is taken as if an option gave it. */
bool ends_settle(struct source *source)
{
    const struct read_options *const given = source->options;
    const bool is_known[HINT_ENDS] = {given->has_start || source->maze->start != NO_CELL,
                                      ends_goal_is_given(given) || source->maze->goals > 0};
    const struct end_hint *hints[HINT_ENDS] = {NULL, NULL};
    struct read_options options = *given;
    struct place places[HINT_ENDS] = {0}, turned[HINT_ENDS] = {0};
    const int row_at = hints_have_column_first(&source->hints);
    int way = 0;

    for (int end = 0; end < HINT_ENDS; end++)
        if (!is_known[end] && source->end_count == 0 && source->convention == FIRST_TO_LAST)
            hints[end] = hints_nearest(&source->hints, end, source->first_line, source->last_line);
    while (way < 4 && !hints_fit(source->maze, hints, (way + row_at) % 2, way / 2, places))
        way++;
    if (way == 4)
        return fail_at(source->failure, hints[hints[HINT_START] == NULL]->line, 1,
                       "the start or the goal that is given here is no open cell; give --start and "
                       "--goal");

    /* A hint is sure if it is the only one, and fits as it stands but not the other way round. */
    const bool fits_turned = hints_fit(source->maze, hints, !row_at, 0, turned);
    for (int end = 0; end < HINT_ENDS; end++) {
        if (hints[end] == NULL)
            continue;
        source_assume(source, "%s %d,%d from line %ld", end == HINT_START ? "start" : "goal",
                      places[end].row, places[end].col, hints[end]->line);
        source->doubts_ends |= way > 0 || source->hints.counts[end] > 1 ||
                               (fits_turned && !same_place(places[end], turned[end]));
    }
    if (hints[HINT_START] != NULL) {
        options.has_start = true;
        options.start = places[HINT_START];
    }
    if (hints[HINT_GOAL] != NULL) {
        options.goals = &places[HINT_GOAL];
        options.goal_count = 1;
    }
    source->options = &options;

    const bool done = settle(source);
    source->options = given;
    return done;
}
