/*
 * A* search. The cell that leaves the queue is the one with the lowest g + h: g is the moves that
 * led to it, and h the fewest that could be left (solvers/heuristic.h). As in stack.c, a cell is
 * marked when it is popped, so it may wait twice; the first to leave came by the shorter way.
 */
#include <stdio.h>

#include "engine/priority_queue.h"
#include "solvers/frontier_narration.h"
#include "solvers/heuristic.h"

enum {
    KEY_SPREAD = 2,         /* a move adds 1 to g, and at most 1 to h */
    MOST_LABELLED = 1 << 20 /* cells; in a larger maze, g + h is not kept for the screen */
};

struct astar {
    uint32_t g; /* of `here` */
};

HOT bool keeps_labels(const struct scene *scene)
{
    return scene->maze.rows * scene->maze.cols <= MOST_LABELLED;
}

/* Where in scene.work a cell's lowest g + h is kept. */
HOT size_t label_index(const struct scene *scene, cell_id cell)
{
    return scene->plan->buckets + cell;
}

static bool begin(struct scene *scene, struct failure *failure)
{
    const size_t labels = keeps_labels(scene) ? maze_bytes(&scene->maze) : 0;

    return heuristic_open(scene, failure) &&
           priority_queue_open(scene, KEY_SPREAD, labels, failure);
}

HOT void push(struct scene *scene, cell_id cell, enum direction direction, uint32_t g)
{
    const uint32_t key = g + heuristic_of(scene, cell);

    if (keeps_labels(scene) &&
        (scene_state(scene, cell) == STATE_UNSEEN || key < scene->work[label_index(scene, cell)]))
        scene_set_work(scene, label_index(scene, cell), key);
    priority_queue_push(scene, cell, direction, key);
    scene_mark(scene, cell, STATE_WAITING, direction);
}

/* Pops the best cell. Unless it is marked or a goal, finds its open, unmarked neighbours. */
HOT void visit_lowest(struct scene *scene, struct astar *astar)
{
    const cell_id here = scene_move_to_entry(scene, priority_queue_pop(scene));

    if (scene_state(scene, here) == STATE_VISITED) {
        scene_reject(scene);
    } else {
        astar->g = scene->now.queue.lowest - heuristic_of(scene, here);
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
    struct astar *const astar = scene->state;

    if (scene->now.untried != 0) {
        const struct neighbour next = scene_take_neighbour(scene);

        push(scene, next.cell, next.direction, astar->g + 1);
    } else if (scene->now.steps == 0) {
        push(scene, scene->maze.start, START_HEADING, 0);
    } else {
        visit_lowest(scene, astar);
    }
}

static void advance(struct scene *scene)
{
    scene_run_hot_steps(scene, step);
}

/* The rest is what the screen and the worksheets say about it. */

static const struct code_line pseudocode[] = {
    {LINE_BEGIN, "push the start, with g = 0", 0, 0},
    {LINE_WHILE, "while the queue is not empty:", 0, 0},
    {LINE_POP, "  here = pop the lowest g + h", 0, 0},
    {LINE_IF_MARKED, "  if here is marked: skip it", 0, 0},
    {LINE_MARK, "  mark here", 0, 0},
    {LINE_IF_GOAL, "  if here is a goal: return true", 0, 0},
    {LINE_FOR, "  for dir in {order}:", 0, 0},
    {LINE_CAN_MOVE, "    if dir is open and unmarked:", 0, 0},
    {LINE_PUSH, "      push that cell, with g + 1", 0, 0},
    {LINE_NO_PATH, "return false", 0, 0},
    {0},
};

/* That of the cell which has just been pushed or popped. */
static uint32_t g_of_event(const struct scene *scene)
{
    const struct astar *const astar = scene->state;

    if (scene->now.last.kind == EVENT_POP)
        return scene->now.queue.lowest - heuristic_of(scene, scene->now.here);
    return scene->now.steps > 1 ? astar->g + 1 : 0;
}

static void narrate(const struct scene *scene, struct narration *narration)
{
    char choice[48], place[64];

    if (scene->now.steps == 0) {
        narration_add(narration, NO_LABEL,
                      "ready. Each cell in the queue will have g, the moves from the start to it, "
                      "and h, the fewest that could be left to a goal.");
        return;
    }
    const uint32_t g = g_of_event(scene), h = heuristic_of(scene, scene->now.last.cell);
    snprintf(choice, sizeof choice, "the lowest at g %u + h %u", g, h);
    snprintf(place, sizeof place, "with g %u + h %u = %u", g, h, g + h);
    frontier_narrate(scene, narration, &(struct frontier_words){"queue", choice, place, false});
}

static void describe_key(const struct scene *scene, cell_id cell, uint32_t key, char *text,
                         size_t size)
{
    const uint32_t h = heuristic_of(scene, cell);

    snprintf(text, size, "g %u + h %u = %u", key - h, h, key);
}

static int64_t cell_value(const struct scene *scene, cell_id cell)
{
    if (!keeps_labels(scene) || scene_state(scene, cell) == STATE_UNSEEN)
        return -1;
    return scene->work[label_index(scene, cell)];
}

static const struct worksheet_rule worksheet_rule = {
    .method = "A cell's h is the number of rows plus columns between it and G. Put S in a queue "
              "with g = 0. Then repeat: take out the entry with the lowest g + h (in a tie, the "
              "newest), and skip it if its cell has been visited. If not, visit it, stop if it is "
              "G, and add each open neighbour that has not been visited, with g + 1, even one that "
              "is in the queue already. The path leads back from G, from each entry to the one "
              "that added it.",
    .list = "queue",
    .when = "the star has just been taken out, before it adds any cell",
    .first_end = "next out",
};

const struct algorithm astar_solver = {
    .name = "astar",
    .title = "A* search",
    .rule = "The lowest g + h leaves first: g moves so far, and at least h more to a goal.",
    .order = "NESW",
    .key = '6',
    .traits = TRAIT_SHORTEST,
    .list = LIST_PRIORITY,
    .state_size = sizeof(struct astar),
    .begin = begin,
    .advance = advance,
    .list_title = "Priority queue",
    .states =
        {
            [STATE_WAITING] = {ROLE_WAITING, "in the queue"},
            [STATE_VISITED] = {ROLE_VISITED, "visited"},
        },
    .code = {pseudocode},
    .shows_variables = true,
    .narrate = narrate,
    .describe_key = describe_key,
    .cell_value = cell_value,
    .value_legend = "g + h",
    .worksheet_rule = &worksheet_rule,
};
