/* Kruskal's algorithm: takes the walls in random order, and opens those between separate parts. */
#include <stdio.h>

#include "generators/shared_stages.h"
#include "generators/union_find.h"

enum kruskal_line {
    LINE_SHUFFLE = FIRST_OWN_LINE,
    LINE_WHILE,
    LINE_KEEP,
    LINE_OPEN
};

struct kruskal_state {
    struct build_state build;
    uint32_t parts; /* groups of rooms that are not joined to each other yet */
};

enum {
    LOOK_AHEAD = 32 /* how many walls early their memory is prefetched */
};

static const struct code_line pseudocode[] = {
    {LINE_SHUFFLE, "shuffle all the walls into a pile", 0, 0},
    {LINE_WHILE, "while there are separate parts:", 0, 0},
    {NO_LABEL, "  take the top wall", 0, 0},
    {NO_LABEL, "  if its two sides are in one part:", 0, 0},
    {LINE_KEEP, "    keep it", 0, 0},
    {NO_LABEL, "  else:", 0, 0},
    {LINE_OPEN, "    open it: two parts become one", 0, 0},
    BUILD_LOOPS_LINE,
    {0},
};

/* The Fisher-Yates shuffle. A copy of the random numbers runs ahead, for the prefetch. */
static void shuffle(struct scene *scene, struct random random)
{
    const uint32_t count = scene_list_length(scene);
    struct random ahead = random;

    for (int i = 0; i < LOOK_AHEAD; i++)
        random_next(&ahead);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t place = random_below(&random, i + 1);
        const list_entry wall = scene_entry(scene, i);

        __builtin_prefetch(&scene->list[random_below(&ahead, MIN(i + 1 + LOOK_AHEAD, count))]);
        scene_set_entry(scene, i, scene_entry(scene, place));
        scene_set_entry(scene, place, wall);
    }
}

static bool begin(struct scene *scene, struct failure *failure)
{
    const struct maze *const maze = &scene->maze;
    struct kruskal_state *const state = scene->state;
    const uint32_t rooms = rooms_in_rectangle(maze);

    if (!scene_allocate_work(scene, rooms, failure) ||
        !scene_allocate_list(scene, 2 * (size_t)rooms, failure))
        return false;
    for (int row = 0; row < rooms_down(maze); row++)
        for (int col = 0; col < rooms_across(maze); col++) {
            const cell_id room = rooms_cell(maze, row, col);
            const unsigned walls = maze_is_open(maze, room) ? rooms_ways(maze, room) : 0;

            if (walls & way(EAST))
                scene_preload(scene, room, EAST);
            if (walls & way(SOUTH))
                scene_preload(scene, room, SOUTH);
        }
    shuffle(scene, (struct random){random_next(&scene->now.random)});
    state->parts = rooms_count(maze);
    if (scene_list_length(scene) == 0)
        scene_finish(scene, OUTCOME_BUILT);
    return true;
}

/* A wall is stored as a room and a side. This is the room behind it. */
HOT cell_id far_side(const struct maze *maze, list_entry wall)
{
    return rooms_next(maze, entry_cell(wall), entry_direction(wall));
}

HOT list_entry wall_below_top(const struct scene *scene, uint32_t depth)
{
    return scene_entry(scene, MAX(scene_list_length(scene), depth) - depth);
}

/* Only for speed: the walls come from all over the maze, so each step would wait for memory. */
HOT void prefetch(struct scene *scene)
{
    const struct maze *const maze = &scene->maze;
    const list_entry later = wall_below_top(scene, LOOK_AHEAD);
    const list_entry soon = wall_below_top(scene, LOOK_AHEAD / 2);

    __builtin_prefetch(&scene->marks[entry_cell(later)]);
    __builtin_prefetch(&scene->marks[scene_next(scene, entry_cell(later), entry_direction(later))]);
    __builtin_prefetch(&scene->marks[far_side(maze, later)]);
    __builtin_prefetch(&scene->work[rooms_number(maze, entry_cell(later))]);
    __builtin_prefetch(&scene->work[rooms_number(maze, far_side(maze, later))]);
    sets_prefetch_parent(sets_in_scene(scene), rooms_number(maze, entry_cell(soon)));
    sets_prefetch_parent(sets_in_scene(scene), rooms_number(maze, far_side(maze, soon)));
}

HOT void mark_joined(struct scene *scene, cell_id room)
{
    if (scene_state(scene, room) == STATE_UNSEEN)
        scene_count_visit(scene);
    scene_set_state(scene, room, STATE_VISITED);
}

static void step(struct scene *scene)
{
    const struct maze *const maze = &scene->maze;
    struct kruskal_state *const state = scene->state;
    const list_entry wall = scene_pop_newest(scene);
    const cell_id room = entry_cell(wall), next = far_side(maze, wall);

    prefetch(scene);
    scene_move_to_entry(scene, wall);
    if (!sets_unite(sets_in_scene(scene), rooms_number(maze, room), rooms_number(maze, next)))
        return;
    open_wall(scene, room, entry_direction(wall), STATE_VISITED);
    mark_joined(scene, room);
    mark_joined(scene, next);
    if (--state->parts == 1)
        build_finish_tree(scene);
}

static void advance(struct scene *scene)
{
    build_run_steps(scene, step);
}

static void narrate_tree(const struct scene *scene, struct narration *narration)
{
    const struct maze *const maze = &scene->maze;
    const struct kruskal_state *const state = scene->state;
    const enum direction side = scene->now.heading;

    if (scene->now.steps == 0) {
        narration_add(narration, LINE_SHUFFLE,
                      "ready: each cell is a part of its own, and the %u walls are shuffled.",
                      scene_list_length(scene));
        return;
    }
    const struct phrase here = cell_name(maze, scene->now.here);
    const struct phrase next = cell_name(maze, rooms_next(maze, scene->now.here, side));
    if (maze_can_move(maze, scene->now.here, side))
        narration_add(narration, LINE_OPEN,
                      "no way leads from %s to %s yet: open the wall between them.", here.text,
                      next.text);
    else
        narration_add(narration, LINE_KEEP,
                      "%s and %s are joined already: keep their wall, or there would be a loop.",
                      here.text, next.text);
    narration->substeps[0].looks = way(side);
    narration_add(narration, LINE_WHILE, "there are still %u separate parts.", state->parts);
}

static void narrate(const struct scene *scene, struct narration *narration)
{
    build_narrate(scene, narration, narrate_tree);
}

static void describe(const struct scene *scene, size_t index, const struct substep *substep,
                     char *text, size_t size)
{
    const list_entry wall = scene_entry(scene, index);

    (void)substep;
    snprintf(text, size, "between %s and %s", cell_name(&scene->maze, entry_cell(wall)).text,
             cell_name(&scene->maze, far_side(&scene->maze, wall)).text);
}

const struct algorithm kruskal_generator = {
    .name = "kruskal",
    .title = "Kruskal's algorithm",
    .rule = "The walls are shuffled once, and taken from the top.",
    .traits = TRAIT_RANDOM,
    .list = LIST_STACK,
    .list_title = "Walls",
    .own_event = BUILD_EVENT,
    .state_size = sizeof(struct kruskal_state),
    .states = {[STATE_VISITED] = {ROLE_VISITED, "joined to another"}},
    .code = {pseudocode},
    .begin = begin,
    .advance = advance,
    .narrate = narrate,
    .describe = describe,
};
