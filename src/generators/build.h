/*
 * What the generators share. Each begins with a blank, whose rooms are all walled in, and makes a
 * tree of them; the steps after that, which open dead ends, are the same for all.
 */
#ifndef MAZEWALK_GENERATORS_BUILD_H
#define MAZEWALK_GENERATORS_BUILD_H

#include "engine/step.h"
#include "generators/rooms.h"
#include "generators/sets.h"

/* A generator numbers its own labels, phases and notes from the last of these. */
enum {
    LINE_LOOPS = 1,
    FIRST_OWN_LINE
};

enum {
    PHASE_TREE,
    PHASE_TREE_DONE, /* from the step that completes the tree */
    PHASE_LOOPS,
    FIRST_OWN_PHASE
};

enum {
    NOTE_LOOPS, /* the recipe's percentage; once the tree is done, the dead ends left to open */
    FIRST_OWN_NOTE
};

#define BUILD_LOOPS_LINE                                                                           \
    {                                                                                              \
        LINE_LOOPS, "for loops, open some dead ends", 0, 0                                         \
    }

#define BUILD_EVENT "wall" /* a step that only changes walls */

HOT void build_set_kind(struct scene *scene, cell_id cell, enum cell_kind kind)
{
    scene_write_byte(scene, cell, (scene->marks[cell] & ~(unsigned)CELL_KIND) | kind);
}

/* Puts up or takes down the wall between a room and the next. */
HOT void build_set_wall(struct scene *scene, cell_id room, enum direction side, bool present)
{
    if (scene->maze.style == STYLE_THIN) {
        const cell_id owner = maze_wall_owner(&scene->maze, room, side);
        const unsigned bit = maze_wall_bit(side);

        scene_write_byte(scene, owner, (scene->marks[owner] & ~bit) | (present ? bit : 0));
        return;
    }
    for (int doors = rooms_distance(&scene->maze, room, side) - 1; doors > 0; doors--) {
        room = scene_next(scene, room, side);
        build_set_kind(scene, room, present ? CELL_ROCK : CELL_FLOOR);
    }
}

/* Marks the cells, if there are any, between a room and the one that it was entered from. */
HOT void build_mark_door(struct scene *scene, cell_id room, enum direction heading,
                         enum cell_state state)
{
    const enum direction back = opposite(heading);

    for (int doors = rooms_distance(&scene->maze, room, back) - 1; doors > 0; doors--) {
        room = scene_next(scene, room, back);
        scene_mark(scene, room, state, heading);
    }
}

/* Opens a wall, and marks the way through it. */
HOT void build_open(struct scene *scene, cell_id room, enum direction side, enum cell_state state)
{
    build_set_wall(scene, room, side, false);
    build_mark_door(scene, room, opposite(side), state);
}

/* The sides on which the next room is in this state. */
HOT unsigned build_ways_to(const struct scene *scene, cell_id room, enum cell_state state)
{
    const uint32_t differ =
        rooms_bytes(&scene->maze, room) >> MARK_STATE_SHIFT ^ state * 0x01010101U;

    return rooms_ways(&scene->maze, room) & ways_from_bytes(~(differ | differ >> 1));
}

/* One of a set that is not empty, at random. */
HOT enum direction build_pick(struct scene *scene, unsigned ways)
{
    static const uint8_t nth[ALL_WAYS + 1][DIRECTIONS] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};

    return nth[ways][random_below(&scene->now.random, (uint32_t)ways_count(ways))];
}

/* The scene's work, as sets of rooms by their numbers. */
HOT struct sets build_sets(const struct scene *scene)
{
    return (struct sets){scene->work, scene->journal};
}

/* Called by the step that completes the tree; it also ends that call of `advance`. */
HOT void build_finish_tree(struct scene *scene)
{
    scene->now.phase = PHASE_TREE_DONE;
    scene->until = 0;
}

void build_count_dead_ends(struct scene *scene);
void build_open_dead_ends(struct scene *scene);

/* The body of a generator's `advance`. */
HOT void build_run_steps(struct scene *scene, void (*step)(struct scene *))
{
    if (scene->now.phase == PHASE_TREE_DONE || scene->now.phase == PHASE_LOOPS) {
        build_open_dead_ends(scene);
        return;
    }
    scene_run_steps(scene, step);
    if (scene->now.phase == PHASE_TREE_DONE)
        build_count_dead_ends(scene);
}

/* The body of a generator's `narrate`. `tell` is asked about the steps up to the whole tree. */
void build_narrate(const struct scene *scene, struct narration *narration,
                   void (*tell)(const struct scene *, struct narration *));

/* The room that one was entered from. */
struct phrase build_name_behind(const struct scene *scene, cell_id room, enum direction heading);

#endif
