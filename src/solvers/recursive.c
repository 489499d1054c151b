/*
 * Recursive depth-first search, run as call frames so that it can pause and go millions deep.
 *
 * A frame is one entry of the list. It needs no loop variable: when a call returns, the direction
 * that led to it tells its caller where to resume.
 */
#include "solvers/recursive.h"

#include "solvers/solvers.h"

static const struct code_line pseudocode[] = {
    {LINE_ENTER, "solve(here):", 0, 0},
    {LINE_GOAL, "  if here is a goal: return true", 0, CODE_ALL | CODE_NO_GOAL_CHECK},
    {LINE_GOAL, "  if here is a goal: count it, return", CODE_ALL, CODE_NO_GOAL_CHECK},
    {LINE_GOAL, "  (no check for a goal)", CODE_NO_GOAL_CHECK, 0},
    {LINE_MARK, "  mark here", 0, CODE_NO_MARK},
    {LINE_MARK, "  (here is never marked)", CODE_NO_MARK, 0},
    {NO_LABEL, "  for dir in {order}:", 0, 0},
    {LINE_CAN_MOVE, "    if dir is open and unmarked:", 0, 0},
    {LINE_CALL, "      if solve(next cell that way):", 0, CODE_ALL | CODE_IGNORE_RESULT},
    {LINE_TRUE, "        return true", 0, CODE_ALL | CODE_IGNORE_RESULT},
    {LINE_CALL, "      solve(next cell that way)", CODE_ALL | CODE_IGNORE_RESULT, 0},
    {LINE_UNMARK, "  unmark here", CODE_UNMARK, 0},
    {LINE_FALSE, "  return false", 0, CODE_ALL},
    {0},
};

static const struct code_line c_code[] = {
    {LINE_ENTER, "bool solve(cell here) {", 0, CODE_ALL},
    {LINE_ENTER, "void solve(cell here) {", CODE_ALL, 0},
    {LINE_GOAL, "  if (is_goal(here)) return true;", 0, CODE_ALL | CODE_NO_GOAL_CHECK},
    {LINE_GOAL, "  if (is_goal(here)) { n++; return; }", CODE_ALL, CODE_NO_GOAL_CHECK},
    {LINE_GOAL, "  // if (is_goal(here)) ...", CODE_NO_GOAL_CHECK, 0},
    {LINE_MARK, "  mark(here);", 0, CODE_NO_MARK},
    {LINE_MARK, "  // mark(here);", CODE_NO_MARK, 0},
    {NO_LABEL, "  for (char *d = {order}; *d; d++)", 0, 0},
    {LINE_CAN_MOVE, "    if (can_move(here, *d))", 0, 0},
    {LINE_CALL, "      if (solve(next(here, *d)))", 0, CODE_ALL | CODE_IGNORE_RESULT},
    {LINE_TRUE, "        return true;", 0, CODE_ALL | CODE_IGNORE_RESULT},
    {LINE_CALL, "      solve(next(here, *d));", CODE_ALL | CODE_IGNORE_RESULT, 0},
    {LINE_UNMARK, "  unmark(here);", CODE_UNMARK, 0},
    {LINE_FALSE, "  return false;", 0, CODE_ALL},
    {NO_LABEL, "}", 0, 0},
    {0},
};

static const struct code_line python_code[] = {
    {LINE_ENTER, "def solve(here):", 0, 0},
    {LINE_GOAL, "  if is_goal(here): return True", 0, CODE_ALL | CODE_NO_GOAL_CHECK},
    {LINE_GOAL, "  if is_goal(here): count(); return", CODE_ALL, CODE_NO_GOAL_CHECK},
    {LINE_GOAL, "  # if is_goal(here): ...", CODE_NO_GOAL_CHECK, 0},
    {LINE_MARK, "  marked.add(here)", 0, CODE_NO_MARK},
    {LINE_MARK, "  # marked.add(here)", CODE_NO_MARK, 0},
    {NO_LABEL, "  for d in {order}:", 0, 0},
    {LINE_CAN_MOVE, "    if can_move(here, d):", 0, 0},
    {LINE_CALL, "      if solve(step(here, d)):", 0, CODE_ALL | CODE_IGNORE_RESULT},
    {LINE_TRUE, "        return True", 0, CODE_ALL | CODE_IGNORE_RESULT},
    {LINE_CALL, "      solve(step(here, d))", CODE_ALL | CODE_IGNORE_RESULT, 0},
    {LINE_UNMARK, "  marked.discard(here)", CODE_UNMARK, 0},
    {LINE_FALSE, "  return False", 0, CODE_ALL},
    {0},
};

HOT void call(struct scene *scene, cell_id cell, enum direction direction)
{
    const struct run_options *const options = &scene->plan->options;

    if (options->bug == BUG_NO_MARK && scene_state(scene, cell) == STATE_VISITED) {
        /* The cell keeps its first link, so that the links still lead back to the start. */
        scene_push(scene, cell, direction);
        scene_stand_on(scene, scene_newest(scene));
    } else {
        scene_extend_trail(scene, cell, direction);
    }
    scene->now.untried = ALL_WAYS;

    if (maze_is_goal(&scene->maze, cell) && options->bug != BUG_NO_GOAL_CHECK) {
        scene->now.goal = cell;
        scene->now.untried = 0;
        if (options->all)
            scene_count_solution(scene);
        else
            scene->now.phase = PHASE_RETURNING_TRUE;
    } else if (options->bug == BUG_NO_MARK && scene_size(scene) >= OVERFLOW_DEPTH) {
        scene_finish(scene, OUTCOME_OVERFLOW);
    }
}

HOT enum outcome outcome_of_false(const struct scene *scene)
{
    const enum bug bug = scene->plan->options.bug;

    if (scene->now.solutions > 0)
        return OUTCOME_SOLVED;
    /* Without marks, false comes only from a start that is walled in, and is true. */
    return bug == BUG_NONE || bug == BUG_NO_MARK ? OUTCOME_NO_PATH : OUTCOME_MISSED;
}

HOT void return_false(struct scene *scene)
{
    const list_entry callee = scene_pop_newest(scene);

    /* A goal whose true was ignored never reached the line that marks it. */
    if (scene_state(scene, entry_cell(callee)) != STATE_ON_PATH)
        scene_set_state(scene, entry_cell(callee), STATE_CLOSED);
    if (scene_size(scene) == 0) {
        scene_finish(scene, outcome_of_false(scene));
        return;
    }
    scene_stand_on(scene, scene_newest(scene));
    scene->now.untried = scene->plan->order.after[scene->now.heading][entry_direction(callee)];
}

/* Pops nothing: the frames that have returned true stay on the list, as the path. */
HOT void return_true(struct scene *scene)
{
    const list_entry callee = scene_entry(scene, scene_depth(scene) - 1);

    scene_emit(scene, EVENT_RETURN, entry_cell(callee), entry_direction(callee));
    scene_set_state(scene, entry_cell(callee), STATE_ON_PATH);
    if (scene->plan->options.bug == BUG_IGNORE_RESULT && scene_size(scene) > 1) {
        scene->now.phase = PHASE_TRYING; /* it has no ways left, so it is popped next */
        return;
    }
    scene->now.returned++;
    if (scene_depth(scene) == 0)
        scene_finish(scene, OUTCOME_SOLVED);
    else
        scene_stand_on(scene, scene_entry(scene, scene_depth(scene) - 1));
}

HOT void step(struct scene *scene)
{
    if (scene->now.steps == 0) {
        call(scene, scene->maze.start, EAST);
    } else if (scene->now.phase == PHASE_RETURNING_TRUE) {
        return_true(scene);
    } else {
        const unsigned ways = recursive_ways_left(scene);

        if (ways != 0)
            call(scene, scene_first_cell(scene, ways), scene_first_way(scene, ways));
        else
            return_false(scene);
    }
}

static void advance(struct scene *scene)
{
    scene_run_hot_steps(scene, step);
}

const struct algorithm recursive_solver = {
    .name = "recursive",
    .title = "recursive depth-first search",
    .rule = "A call takes the first open, unmarked way in its order; with none left it returns.",
    .order = "NESW",
    .traits = TRAIT_VARIANTS,
    .list = LIST_CALLS,
    .list_title = "Calls",
    .states =
        {
            [STATE_VISITED] = {ROLE_TRAIL, "on the stack"},
            [STATE_CLOSED] = {ROLE_DEAD, "dead end"},
            [STATE_ON_PATH] = {ROLE_PATH, "path"},
        },
    .code = {pseudocode, c_code, python_code},
    .waiting_label = LINE_CALL,
    .advance = advance,
    .narrate = recursive_narrate,
    .describe = recursive_describe,
};
