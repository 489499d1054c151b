/* Breadth-first search. Cells leave the queue in order of distance, so its path is a shortest. */
#include "solvers/frontier.h"
#include "solvers/solvers.h"

static const struct code_line pseudocode[] = {
    {LINE_BEGIN, "mark and push the start", 0, 0},
    {LINE_WHILE, "while the queue is not empty:", 0, 0},
    {LINE_POP, "  here = pop the oldest", 0, 0},
    {LINE_GOAL, "  if here is a goal: return true", 0, 0},
    {NO_LABEL, "  for dir in {order}:", 0, 0},
    {LINE_CAN_MOVE, "    if dir is open and unmarked:", 0, 0},
    {LINE_PUSH, "      mark and push that cell", 0, 0},
    {LINE_NO_PATH, "return false", 0, 0},
    {0},
};

HOT void step(struct scene *scene)
{
    if (scene->now.untried != 0) {
        frontier_push_next(scene);
    } else if (scene->now.steps == 0) {
        frontier_push(scene, scene->maze.start, EAST);
    } else {
        scene_stand_on(scene, scene_pop_oldest(scene));
        frontier_visit(scene, scene_unseen_ways(scene, scene->now.here));
    }
}

static void advance(struct scene *scene)
{
    scene_run_hot_steps(scene, step);
}

static void narrate(const struct scene *scene, struct narration *narration)
{
    static const struct frontier_words words = {"queue", "the oldest entry",
                                                "at the back of the queue", .marks_on_push = true};
    frontier_narrate(scene, narration, &words);
}

const struct algorithm bfs_solver = {
    .name = "bfs",
    .title = "breadth-first search",
    .rule = "A queue is first in, first out: the oldest entry leaves first.",
    .order = "NESW",
    .list = LIST_QUEUE,
    .list_title = "Queue",
    .states =
        {
            [STATE_WAITING] = {ROLE_WAITING, "in the queue"},
            [STATE_VISITED] = {ROLE_VISITED, "visited"},
            [STATE_CLOSED] = {ROLE_PATH, "path"},
        },
    .code = {pseudocode},
    .advance = advance,
    .narrate = narrate,
};
