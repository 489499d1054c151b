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

static void mark_centre(struct maze *maze)
{
    for (int row = (maze->rows - 1) / 2; row <= maze->rows / 2; row++)
        for (int col = (maze->cols - 1) / 2; col <= maze->cols / 2; col++)
            maze_set_kind(maze, maze_cell(maze, row, col), CELL_GOAL);
}

static bool find_first_and_last(const struct maze *maze, cell_id ends[2], struct failure *failure)
{
    ends[0] = maze_cell(maze, 0, 0);
    ends[1] = maze_cell(maze, maze->rows - 1, maze->cols - 1);
    while (ends[0] <= ends[1] && !maze_is_open(maze, ends[0]))
        ends[0]++;
    if (ends[0] > ends[1])
        return fail(failure, "every cell is a wall; --wall says which symbols are");
    while (!maze_is_open(maze, ends[1]))
        ends[1]--;
    return true;
}

/* Whether an option has put one end where a rule would put the other. */
static bool options_reverse(const struct source *source, const cell_id ends[2])
{
    const struct read_options *const options = source->options;

    if (options->has_start)
        return same_place(options->start, maze_place(source->maze, ends[1]));
    return options->goal_count > 0 &&
           same_place(options->goals[0], maze_place(source->maze, ends[0]));
}

/* Says of the ends that the options leave open where they were put. */
static void explain(struct source *source, const char *both, const char *start, const char *goal)
{
    if (source->options->has_start)
        source_assume(source, "goal %s", goal);
    else if (ends_goal_is_given(source->options))
        source_assume(source, "start %s", start);
    else
        source_assume(source, "%s", both);
}

static bool assume_both(struct source *source)
{
    static const char *const open_cell[] = {"at the first open cell", "at the last open cell"};
    struct maze *const maze = source->maze;
    cell_id ends[3];
    const int gaps = find_gaps(maze, ends);
    const bool by_gaps = gaps == 2;

    if (gaps == 1 && source->options->has_start && !ends_goal_is_given(source->options) &&
        source->convention == FIRST_TO_LAST &&
        !same_place(source->options->start, maze_place(maze, ends[0]))) {
        maze_set_kind(maze, ends[0], CELL_GOAL);
        source_assume(source, "goal from the gap");
        return true;
    }
    if (!by_gaps && source->convention == CORNER_TO_CENTRE) {
        maze->start = maze_cell(maze, maze->rows - 1, 0);
        mark_centre(maze);
        explain(source, "from the bottom left to the centre", "at the bottom left",
                "at the centre");
        return true;
    }
    if (!by_gaps && !find_first_and_last(maze, ends, source->failure))
        return false;

    const bool backward = !by_gaps && source->convention == LAST_TO_FIRST;
    const cell_id usual[2] = {ends[backward], ends[!backward]};
    const bool reversed = backward != options_reverse(source, usual);
    maze->start = ends[reversed];
    maze_set_kind(maze, ends[!reversed], CELL_GOAL);
    if (by_gaps)
        explain(source, "start and goal from the two gaps", "from a gap", "from a gap");
    else
        explain(source,
                backward ? "from the bottom right to the top left"
                         : "from the first open cell to the last",
                open_cell[reversed], open_cell[!reversed]);
    return true;
}

static void assume_goal(struct source *source)
{
    cell_id gaps[3];

    if (source->convention == CORNER_TO_CENTRE && find_gaps(source->maze, gaps) == 0) {
        mark_centre(source->maze);
        source_assume(source, "goal at the centre");
    } else {
        source->maze->edge_goal = true;
        source_assume(source, "any open edge cell is a goal");
    }
}

static void assume_start(struct source *source)
{
    struct maze *const maze = source->maze;
    cell_id gaps[3];

    if (find_gaps(maze, gaps) == 1) {
        maze->start = gaps[0];
        source_assume(source, "start from the gap");
    } else if (source->convention == CORNER_TO_CENTRE) {
        maze->start = maze_cell(maze, maze->rows - 1, 0);
        source_assume(source, "start at the bottom left");
    }
}

static bool assume_missing(struct source *source)
{
    const struct maze *const maze = source->maze;
    const bool needs_start = maze->start == NO_CELL && !source->options->has_start;
    const bool needs_goal = maze->goals == 0 && !ends_goal_is_given(source->options);

    if (source->convention == NOTHING_ASSUMED || (!needs_start && !needs_goal))
        return true;
    if (maze->start == NO_CELL && maze->goals == 0)
        return assume_both(source);
    if (needs_start)
        assume_start(source);
    else
        assume_goal(source);
    return true;
}

static void clear_goals(struct maze *maze)
{
    for (cell_id goal = NO_CELL; maze->goals > 0 && (goal = maze_next_goal(maze, goal)) != NO_CELL;)
        maze_set_kind(maze, goal, CELL_FLOOR);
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
    if (options->has_start &&
        !place(source,
               (struct stated_end){options->start.row, options->start.col, true, "--start", 0}))
        return false;
    if (maze->start == NO_CELL)
        return fail(source->failure, "the maze has no start; mark one S, or give --start");
    if (ends_goal_is_given(options)) {
        clear_goals(maze);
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
    struct place places[HINT_ENDS];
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
    for (int end = 0; end < HINT_ENDS; end++)
        if (hints[end] != NULL)
            source_assume(source, "%s %d,%d from line %ld", end == HINT_START ? "start" : "goal",
                          places[end].row, places[end].col, hints[end]->line);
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
