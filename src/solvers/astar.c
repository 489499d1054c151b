/*
 * A* search. The queue is a binary heap, ordered by the moves made (g) plus the Manhattan distance
 * to the nearest goal (h). As in stack.c a cell is marked when popped, so it may wait twice.
 */
#include <stdio.h>
#include <stdlib.h>

#include "solvers/frontier.h"

enum note {
    NOTE_G /* of the cell that was popped last */
};

/* Each entry's key lies in scene.work. The lowest leaves first, so a tie goes toward the goal. */
enum key_word {
    KEY_SUM,
    KEY_H,
    KEY_SERIAL,
    KEY_WORDS
};

enum {
    FEW_GOALS = 8 /* for more, a table of h costs less than asking each goal */
};

/* What h needs. */
struct guide {
    size_t goal_count;
    struct place goals[FEW_GOALS];
    uint32_t distances[]; /* for each cell, if the goals are more than few */
};

struct heap_item {
    list_entry entry;
    uint32_t key[KEY_WORDS];
};

static const struct code_line pseudocode[] = {
    {LINE_BEGIN, "push the start, with g = 0", 0, 0},
    {LINE_WHILE, "while the queue is not empty:", 0, 0},
    {LINE_POP, "  here = pop the lowest g + h", 0, 0},
    {LINE_SKIP, "  if here is marked: skip it", 0, 0},
    {LINE_MARK, "  mark here", 0, 0},
    {LINE_GOAL, "  if here is a goal: return true", 0, 0},
    {NO_LABEL, "  for dir in {order}:", 0, 0},
    {LINE_CAN_MOVE, "    if dir is open and unmarked:", 0, 0},
    {LINE_PUSH, "      push that cell, with g + 1", 0, 0},
    {LINE_NO_PATH, "return false", 0, 0},
    {0},
};

/* One sweep brings the distances from the north and west, and one from the south and east. */
static void measure_distances(uint32_t *distances, const struct maze *maze)
{
    const size_t stride = (size_t)maze->stride;

    for (size_t cell = 0; cell < maze_bytes(maze); cell++)
        distances[cell] = maze_is_goal(maze, (cell_id)cell) ? 0 : INT32_MAX;
    for (int row = 0; row < maze->rows; row++)
        for (size_t cell = maze_cell(maze, row, 0), end = cell + stride - 1; cell < end; cell++)
            distances[cell] =
                MIN(distances[cell], MIN(distances[cell - 1], distances[cell - stride]) + 1);
    for (int row = maze->rows - 1; row >= 0; row--)
        for (size_t end = maze_cell(maze, row, -1), cell = end + stride - 1; cell > end; cell--)
            distances[cell] =
                MIN(distances[cell], MIN(distances[cell + 1], distances[cell + stride]) + 1);
}

static bool begin(struct scene *scene, struct failure *failure)
{
    const struct maze *const maze = &scene->maze;
    const size_t table = maze->goals > FEW_GOALS ? maze_bytes(maze) : 0;
    struct guide *const guide = malloc(sizeof *guide + table * sizeof(uint32_t));
    cell_id goal = NO_CELL;

    if (guide == NULL)
        return fail_memory(failure);
    scene->plan->own = guide;
    guide->goal_count = maze->goals;
    if (table > 0)
        measure_distances(guide->distances, maze);
    for (size_t i = 0; i < maze->goals && table == 0; i++) {
        goal = maze_next_goal(maze, goal);
        guide->goals[i] = maze_place(maze, goal);
    }
    return true;
}

HOT uint32_t estimate(const struct scene *scene, cell_id cell)
{
    const struct guide *const guide = scene->plan->own;

    if (guide->goal_count > FEW_GOALS)
        return guide->distances[cell];

    const struct place at = maze_place(&scene->maze, cell);
    int least = guide->goal_count > 0 ? INT32_MAX : 0;
    for (size_t i = 0; i < guide->goal_count; i++)
        least = MIN(least, abs(guide->goals[i].row - at.row) + abs(guide->goals[i].col - at.col));
    return (uint32_t)least;
}

HOT const uint32_t *key_at(const struct scene *scene, size_t index)
{
    return &scene->work[index * KEY_WORDS];
}

HOT bool comes_before(const uint32_t *a, const uint32_t *b)
{
    if (a[KEY_SUM] != b[KEY_SUM])
        return a[KEY_SUM] < b[KEY_SUM];
    return a[KEY_H] != b[KEY_H] ? a[KEY_H] < b[KEY_H] : a[KEY_SERIAL] < b[KEY_SERIAL];
}

HOT struct heap_item item_at(const struct scene *scene, size_t index)
{
    const uint32_t *const key = key_at(scene, index);

    return (struct heap_item){scene_entry(scene, index), {key[0], key[1], key[2]}};
}

HOT void put_item(struct scene *scene, size_t index, struct heap_item item)
{
    scene_set_entry(scene, index, item.entry);
    for (size_t word = 0; word < KEY_WORDS; word++)
        scene_set_work(scene, index * KEY_WORDS + word, item.key[word]);
}

/* Gives the entry that was just pushed its key, and its place in the heap. */
HOT void sift_up(struct scene *scene, uint32_t g)
{
    const uint32_t h = estimate(scene, entry_cell(scene_newest(scene)));
    const struct heap_item item = {scene_newest(scene), {g + h, h, (uint32_t)scene->now.pushes}};
    size_t hole = scene_size(scene) - 1;

    for (; hole > 0 && comes_before(item.key, key_at(scene, (hole - 1) / 2)); hole = (hole - 1) / 2)
        put_item(scene, hole, item_at(scene, (hole - 1) / 2));
    put_item(scene, hole, item);
}

HOT void pop_lowest(struct scene *scene)
{
    const size_t size = scene_size(scene) - 1;
    const struct heap_item lowest = item_at(scene, 0), last = item_at(scene, size);
    size_t hole = 0;

    for (size_t child = 1; child < size; hole = child, child = 2 * hole + 1) {
        child += child + 1 < size && comes_before(key_at(scene, child + 1), key_at(scene, child));
        if (comes_before(last.key, key_at(scene, child)))
            break;
        put_item(scene, hole, item_at(scene, child));
    }
    put_item(scene, hole, last);
    scene_set_entry(scene, size, lowest.entry);
    scene_stand_on(scene, scene_pop_newest(scene));
    scene->now.notes[NOTE_G] = lowest.key[KEY_SUM] - lowest.key[KEY_H];
}

HOT void step(struct scene *scene)
{
    if (scene->now.untried != 0) {
        frontier_push_next(scene);
        sift_up(scene, scene->now.notes[NOTE_G] + 1);
    } else if (scene->now.steps == 0) {
        frontier_push(scene, scene->maze.start, EAST);
        sift_up(scene, 0);
    } else {
        pop_lowest(scene);
        frontier_visit_or_skip(scene);
    }
}

static void advance(struct scene *scene)
{
    scene_run_hot_steps(scene, step);
}

static void narrate(const struct scene *scene, struct narration *narration)
{
    const uint32_t g = scene->now.notes[NOTE_G] + (scene->now.last.kind == EVENT_PUSH);
    const uint32_t h =
        estimate(scene, scene->now.steps > 0 ? scene->now.last.cell : scene->now.here);
    char choice[48], place[64];

    snprintf(choice, sizeof choice, "the lowest at g %u + h %u", g, h);
    snprintf(place, sizeof place, "with g %u + h %u = %u", g, h, g + h);
    if (scene->now.steps == 0)
        narration_add(
            narration, NO_LABEL,
            "ready. Each cell in the queue will have g, the moves from the start to it, and "
            "h, the fewest that could be left to a goal.");
    else
        frontier_narrate(scene, narration, &(struct frontier_words){"queue", choice, place, false});
}

static void describe(const struct scene *scene, size_t index, const struct substep *substep,
                     char *text, size_t size)
{
    const uint32_t *const key = key_at(scene, index);

    (void)substep;
    snprintf(text, size, "%s  g %u + h %u = %u",
             cell_name(&scene->maze, entry_cell(scene_entry(scene, index))).text,
             key[KEY_SUM] - key[KEY_H], key[KEY_H], key[KEY_SUM]);
}

/* After the root, each is the lowest child of those before it that has not had its turn. */
static void rank(const struct scene *scene, size_t *indices, size_t count)
{
    for (size_t found = 0; found < count; found++) {
        size_t best = 0;

        for (size_t i = 0; i < 2 * found; i++) {
            const size_t child = 2 * indices[i / 2] + 1 + i % 2;

            if (child < scene_size(scene) &&
                comes_before(key_at(scene, indices[found - 1]), key_at(scene, child)) &&
                (best == 0 || comes_before(key_at(scene, child), key_at(scene, best))))
                best = child;
        }
        indices[found] = best;
    }
}

const struct algorithm astar_solver = {
    .name = "astar",
    .title = "A* search",
    .rule = "The lowest g + h leaves first: g moves so far, and at least h more to a goal.",
    .order = "NESW",
    .list = LIST_QUEUE,
    .list_title = "Priority queue",
    .work_per_entry = KEY_WORDS,
    .states =
        {
            [STATE_WAITING] = {ROLE_WAITING, "in the queue"},
            [STATE_VISITED] = {ROLE_VISITED, "visited"},
            [STATE_CLOSED] = {ROLE_PATH, "path"},
        },
    .code = {pseudocode},
    .begin = begin,
    .advance = advance,
    .narrate = narrate,
    .describe = describe,
    .rank = rank,
};
