/*
 * Depth-first search with a stack of its own. A cell is marked when it is popped, not when it is
 * pushed: it may wait on the stack twice, and that is what makes the search truly depth-first.
 */
#include "solvers/frontier.h"

static const struct code_line pseudocode[] = {
    {LINE_BEGIN, "push the start", 0, 0},
    {LINE_WHILE, "while the stack is not empty:", 0, 0},
    {LINE_POP, "  here = pop the newest", 0, 0},
    {LINE_SKIP, "  if here is marked: skip it", 0, 0},
    {LINE_MARK, "  mark here", 0, 0},
    {LINE_GOAL, "  if here is a goal: return true", 0, 0},
    {NO_LABEL, "  for dir in {order}:", 0, 0},
    {LINE_CAN_MOVE, "    if dir is open and unmarked:", 0, 0},
    {LINE_PUSH, "      push that cell", 0, 0},
    {LINE_NO_PATH, "return false", 0, 0},
    {0},
};

static const struct code_line c_code[] = {
    {LINE_BEGIN, "push(start);", 0, 0},
    {LINE_WHILE, "while (!is_empty()) {", 0, 0},
    {LINE_POP, "  cell here = pop();", 0, 0},
    {LINE_SKIP, "  if (is_marked(here)) continue;", 0, 0},
    {LINE_MARK, "  mark(here);", 0, 0},
    {LINE_GOAL, "  if (is_goal(here)) return true;", 0, 0},
    {NO_LABEL, "  for (char *d = {order}; *d; d++)", 0, 0},
    {LINE_CAN_MOVE, "    if (can_move(here, *d))", 0, 0},
    {LINE_PUSH, "      push(next(here, *d));", 0, 0},
    {NO_LABEL, "}", 0, 0},
    {LINE_NO_PATH, "return false;", 0, 0},
    {0},
};

static const struct code_line python_code[] = {
    {LINE_BEGIN, "stack = [start]", 0, 0},
    {LINE_WHILE, "while stack:", 0, 0},
    {LINE_POP, "  here = stack.pop()", 0, 0},
    {LINE_SKIP, "  if here in marked: continue", 0, 0},
    {LINE_MARK, "  marked.add(here)", 0, 0},
    {LINE_GOAL, "  if is_goal(here): return True", 0, 0},
    {NO_LABEL, "  for d in {order}:", 0, 0},
    {LINE_CAN_MOVE, "    if can_move(here, d):", 0, 0},
    {LINE_PUSH, "      stack.append(step(here, d))", 0, 0},
    {LINE_NO_PATH, "return False", 0, 0},
    {0},
};

HOT void step(struct scene *scene)
{
    if (scene->now.untried != 0) {
        frontier_push_next(scene);
    } else if (scene->now.steps == 0) {
        frontier_push(scene, scene->maze.start, EAST);
    } else {
        scene_stand_on(scene, scene_pop_newest(scene));
        frontier_visit_or_skip(scene);
    }
}

static void advance(struct scene *scene)
{
    scene_run_hot_steps(scene, step);
}

static void narrate(const struct scene *scene, struct narration *narration)
{
    static const struct frontier_words words = {"stack", "the newest entry", "on top of the stack",
                                                .marks_on_push = false};
    frontier_narrate(scene, narration, &words);
}

const struct algorithm stack_solver = {
    .name = "stack",
    .title = "depth-first search with an explicit stack",
    .rule = "A stack is last in, first out: the newest entry leaves first.",
    .order = "SNEW",
    .list = LIST_STACK,
    .list_title = "Stack",
    .states =
        {
            [STATE_WAITING] = {ROLE_WAITING, "on the stack"},
            [STATE_VISITED] = {ROLE_VISITED, "visited"},
            [STATE_CLOSED] = {ROLE_PATH, "path"},
        },
    .code = {pseudocode, c_code, python_code},
    .advance = advance,
    .narrate = narrate,
};
