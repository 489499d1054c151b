/*
 * Depth-first search with a stack of its own. A cell is marked when it is popped, not when it is
 * pushed: it may wait on the stack twice, and that is what makes the search truly depth-first.
 *
 * The usual two loops are cut into steps, so that the search can be paused. A step is one pop or
 * one push. Between steps, `now.here` is the cell popped last, and `now.untried` is the set of
 * directions ("ways") in which it still has a neighbour to push. HOT marks a function that is
 * inlined for speed.
 */
#include "engine/step.h"
#include "solvers/frontier_narration.h"
#include "solvers/stack_code.h"

/* STATE_WAITING is only for show: it does not stop the cell from being pushed again. */
HOT void push(struct scene *scene, cell_id cell, enum direction direction)
{
    scene_push(scene, cell, direction);
    scene_mark(scene, cell, STATE_WAITING, direction);
}

/* Pops the newest cell. Unless it is marked or a goal, finds its open, unmarked neighbours. */
HOT void visit_newest(struct scene *scene)
{
    const cell_id here = scene_move_to_entry(scene, scene_pop_newest(scene));

    if (scene_state(scene, here) == STATE_VISITED) {
        scene_reject(scene);
    } else {
        scene->now.untried = maze_ways(&scene->maze, here) & scene_unvisited_ways(scene, here);
        if (maze_is_goal(&scene->maze, here))
            scene_finish_at_goal(scene, here);
        scene_mark_visited(scene);
    }
    if (scene_is_exhausted(scene))
        scene_finish(scene, OUTCOME_NO_PATH);
}

HOT void step(struct scene *scene)
{
    if (scene->now.untried != 0) {
        const struct neighbour next = scene_take_neighbour(scene);

        push(scene, next.cell, next.direction);
    } else if (scene->now.steps == 0) {
        push(scene, scene->maze.start, START_HEADING);
    } else {
        visit_newest(scene);
    }
}

/* Calls `step` until the search is over, or has come to the step that was asked for. */
static void advance(struct scene *scene)
{
    scene_run_hot_steps(scene, step);
}

/* The rest is what the screen and the worksheets say about it. */

static void narrate(const struct scene *scene, struct narration *narration)
{
    static const struct frontier_words words = {"stack", "the newest entry", "on top of the stack",
                                                .marks_on_push = false};
    frontier_narrate(scene, narration, &words);
}

/* A worksheet puts a star on one cell, and asks what the list holds `when` the search is there. */
static const struct worksheet_rule worksheet_rule = {
    .method = "Push S on a stack. Then repeat: pop the top cell, and skip it if it has been "
              "visited. If not, visit it, stop if it is G, and push each open neighbour that has "
              "not been visited, even one that is on the stack already. The path leads back from "
              "G, from each cell to the one that pushed it last.",
    .list = "stack",
    .when = "the star has just been popped, before it pushes any cell",
    .first_end = "bottom",
};

const struct algorithm stack_solver = {
    .name = "stack",
    .title = "depth-first search with an explicit stack",
    .rule = "A stack is last in, first out: the newest entry leaves first.",
    .order = "SNEW",
    .key = '2',
    .list = LIST_STACK,
    .advance = advance,
    .list_title = "Stack",
    .states =
        {
            [STATE_WAITING] = {ROLE_WAITING, "on the stack"},
            [STATE_VISITED] = {ROLE_VISITED, "visited"},
        },
    .code = {stack_pseudocode, stack_in_c, stack_in_python, stack_in_java},
    .shows_variables = true,
    .narrate = narrate,
    .worksheet_rule = &worksheet_rule,
};
