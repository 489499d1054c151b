#include "generators/build.h"

#include "base/text.h"

enum note {
    NOTE_UNPASSED = FIRST_OWN_NOTE, /* the dead ends that the sweep has yet to reach */
    NOTE_SWEPT                      /* the number of the next room that it looks at */
};

/* The walls that could be opened to mend a dead end; none if this room is not one. */
HOT unsigned dead_end_walls(const struct maze *maze, cell_id room)
{
    if (!maze_is_open(maze, room))
        return 0;

    const unsigned open = maze_ways(maze, room);
    return ways_count(open) == 1 ? rooms_ways(maze, room) & ~open : 0;
}

void build_count_dead_ends(struct scene *scene)
{
    const struct maze *const maze = &scene->maze;
    uint32_t *const notes = scene->now.notes;
    uint64_t count = 0;

    for (int row = 0; row < rooms_down(maze) && notes[NOTE_LOOPS] > 0; row++)
        for (int col = 0; col < rooms_across(maze); col++)
            count += dead_end_walls(maze, rooms_cell(maze, row, col)) != 0;
    notes[NOTE_UNPASSED] = (uint32_t)count;
    notes[NOTE_SWEPT] = 0;
    /* Rounded up, so that a small maze that asks for loops gets one. */
    notes[NOTE_LOOPS] = (uint32_t)((count * notes[NOTE_LOOPS] + 99) / 100);
    if (notes[NOTE_LOOPS] == 0)
        scene_finish(scene, OUTCOME_BUILT);
}

/* Takes each with the chance wanted / unpassed, which ends on exactly the number wanted. */
HOT cell_id choose_dead_end(struct scene *scene)
{
    uint32_t *const notes = scene->now.notes;

    for (;;) {
        const cell_id room = rooms_numbered(&scene->maze, notes[NOTE_SWEPT]++);

        if (dead_end_walls(&scene->maze, room) != 0 &&
            random_below(&scene->now.random, notes[NOTE_UNPASSED]--) < notes[NOTE_LOOPS])
            return room;
    }
}

/* Opens into another dead end only if it must, since that mends two for one loop. */
static void open_dead_end(struct scene *scene)
{
    const struct maze *const maze = &scene->maze;
    const cell_id room = choose_dead_end(scene);
    const unsigned walls = dead_end_walls(maze, room);
    uint32_t *const notes = scene->now.notes;
    unsigned plain = 0;

    for (enum direction side = NORTH; side <= WEST; side++)
        if ((walls & way(side)) && dead_end_walls(maze, rooms_next(maze, room, side)) == 0)
            plain |= way(side);

    const enum direction side = build_pick(scene, plain != 0 ? plain : walls);
    notes[NOTE_LOOPS] -= MIN(notes[NOTE_LOOPS], plain != 0 ? 1U : 2U);
    notes[NOTE_UNPASSED] -= plain == 0 && (side == EAST || side == SOUTH);
    build_set_wall(scene, room, side, false);
    scene_stand_on(scene, entry_make(room, side));
    scene_emit(scene, EVENT_OWN, room, side);
    scene->now.phase = PHASE_LOOPS;
    if (notes[NOTE_LOOPS] == 0)
        scene_finish(scene, OUTCOME_BUILT);
}

void build_open_dead_ends(struct scene *scene)
{
    scene_run_steps(scene, open_dead_end);
}

void build_narrate(const struct scene *scene, struct narration *narration,
                   void (*tell)(const struct scene *, struct narration *))
{
    if (scene->now.phase == PHASE_LOOPS)
        narration_add(
            narration, LINE_LOOPS, "%s is a dead end: open its %s wall, which makes a loop.",
            cell_name(&scene->maze, scene->now.here).text, direction_name(scene->now.heading))
            ->looks = way(scene->now.heading);
    else
        tell(scene, narration);

    if (scene_is_over(scene)) {
        text_append(narration->substeps[0].sentence, SENTENCE_SIZE, " The maze is built.");
    } else if (scene->now.phase == PHASE_TREE_DONE) {
        narration->count = 1;
        narration_add(
            narration, LINE_LOOPS,
            "there is now just one way between any two cells. For loops, %u of the %u dead "
            "ends will be opened.",
            scene->now.notes[NOTE_LOOPS], scene->now.notes[NOTE_UNPASSED]);
    }
}

struct phrase build_name_behind(const struct scene *scene, cell_id room, enum direction heading)
{
    return cell_name(&scene->maze, rooms_next(&scene->maze, room, opposite(heading)));
}
