/*
 * Wilson's algorithm: random walks, with their loops erased, are added to the maze one by one.
 * Every possible maze is then equally likely. The list is the walk.
 */
#include <stdio.h>

#include "generators/build.h"

enum label {
    LINE_BEGIN = FIRST_OWN_LINE,
    LINE_WHILE,
    LINE_NEW_WALK,
    LINE_UNTIL,
    LINE_MOVE,
    LINE_ERASE,
    LINE_CARVE
};

enum note {
    NOTE_ROOMS = FIRST_OWN_NOTE,
    NOTE_SWEPT, /* the rooms before this number are in the maze */
    NOTE_ONWARD /* the way by which the walk left its last room */
};

enum phase {
    PHASE_CARVING = FIRST_OWN_PHASE
};

static const struct code_line pseudocode[] = {
    {LINE_BEGIN, "the maze is just the start", 0, 0},
    {LINE_WHILE, "while a cell is not in the maze:", 0, 0},
    {LINE_NEW_WALK, "  begin a walk there", 0, 0},
    {LINE_UNTIL, "  until the walk meets the maze:", 0, 0},
    {LINE_MOVE, "    go to any neighbour, at random", 0, 0},
    {LINE_ERASE, "    if that made a loop: erase it", 0, 0},
    {LINE_CARVE, "  open the walls along the walk", 0, 0},
    BUILD_LOOPS_LINE,
    {0},
};

static bool begin(struct scene *scene, struct failure *failure)
{
    (void)failure;
    scene->now.notes[NOTE_ROOMS] = rooms_count(&scene->maze);
    return true;
}

HOT void add_to_maze(struct scene *scene, cell_id room)
{
    scene_set_state(scene, room, STATE_CLOSED);
    if (++scene->now.visited == scene->now.notes[NOTE_ROOMS])
        build_finish_tree(scene);
}

HOT void walk_to(struct scene *scene, cell_id room, enum direction heading)
{
    scene_push(scene, room, heading);
    scene_stand_on(scene, scene_newest(scene));
    scene_mark(scene, room, STATE_VISITED, heading);
}

HOT void begin_walk(struct scene *scene)
{
    cell_id room;

    do
        room = rooms_numbered(&scene->maze, scene->now.notes[NOTE_SWEPT]++);
    while (!maze_is_open(&scene->maze, room) || scene_state(scene, room) != STATE_UNSEEN);
    scene->now.phase = PHASE_TREE;
    walk_to(scene, room, SOUTH); /* linked to the north, where the walk can never be */
}

HOT void erase_last(struct scene *scene)
{
    const list_entry entry = scene_pop_newest(scene);

    scene_set_state(scene, entry_cell(entry), STATE_UNSEEN);
    build_mark_door(scene, entry_cell(entry), entry_direction(entry), STATE_UNSEEN);
}

HOT void carve_last(struct scene *scene, enum direction onward)
{
    const list_entry entry = scene_pop_newest(scene);

    scene->now.phase = PHASE_CARVING;
    scene->now.notes[NOTE_ONWARD] = entry_direction(entry);
    scene_stand_on(scene, entry_make(entry_cell(entry), onward));
    build_open(scene, entry_cell(entry), onward, STATE_CLOSED);
    add_to_maze(scene, entry_cell(entry));
}

HOT void move(struct scene *scene)
{
    const enum direction side = build_pick(scene, rooms_ways(&scene->maze, scene->now.here));
    const cell_id next = rooms_next(&scene->maze, scene->now.here, side);

    if (scene_state(scene, next) == STATE_UNSEEN) {
        walk_to(scene, next, side);
        build_mark_door(scene, next, side, STATE_VISITED);
    } else if (scene_state(scene, next) == STATE_VISITED) {
        scene_stand_on(scene, entry_make(next, side));
        erase_last(scene);
    } else {
        carve_last(scene, side);
    }
}

static void step(struct scene *scene)
{
    if (scene->now.steps == 0) {
        scene_emit(scene, EVENT_OWN, scene->maze.start, EAST);
        add_to_maze(scene, scene->maze.start);
    } else if (scene_size(scene) == 0) {
        begin_walk(scene);
    } else if (scene->now.phase == PHASE_CARVING) {
        carve_last(scene, scene->now.notes[NOTE_ONWARD]);
    } else if (entry_cell(scene_newest(scene)) != scene->now.here) {
        erase_last(scene);
    } else {
        move(scene);
    }
}

static void advance(struct scene *scene)
{
    build_run_steps(scene, step);
}

static void tell_step(const struct scene *scene, struct narration *narration)
{
    const struct event *const event = &scene->now.last;
    const struct phrase cell = cell_name(&scene->maze, event->cell);
    const char *const heading = direction_name(scene->now.heading);

    if (event->kind == EVENT_OWN)
        narration_add(narration, LINE_BEGIN, "the start, %s, is the first cell of the maze.",
                      cell.text);
    else if (event->kind == EVENT_PUSH && scene_size(scene) == 1)
        narration_add(narration, LINE_NEW_WALK, "%s is not in the maze yet: begin a walk there.",
                      cell.text);
    else if (event->kind == EVENT_PUSH)
        narration_add(narration, LINE_MOVE, "by chance the walk goes %s, to %s.", heading,
                      cell.text);
    else if (scene_state(scene, event->cell) == STATE_UNSEEN)
        narration_add(narration, LINE_ERASE,
                      "the walk has come back to %s. Erase %s, which is on that loop.",
                      cell_name(&scene->maze, scene->now.here).text, cell.text);
    else
        narration_add(
            narration, LINE_CARVE,
            "%s of %s the walk meets the maze: open that wall, and %s is in the maze too.", heading,
            cell.text, cell.text)
            ->looks = way(scene->now.heading);
}

static void tell(const struct scene *scene, struct narration *narration)
{
    const uint64_t left = scene->now.notes[NOTE_ROOMS] - scene->now.visited;

    if (scene->now.steps == 0) {
        narration_add(narration, NO_LABEL,
                      "ready: every cell is walled in, and none is in the maze yet.");
        return;
    }
    tell_step(scene, narration);
    if (scene_size(scene) == 0)
        narration_add(narration, LINE_WHILE, "%ju %s not in the maze yet.", (uintmax_t)left,
                      left == 1 ? "cell is" : "cells are");
    else if (scene->now.last.kind == EVENT_PUSH)
        narration_add(narration, LINE_UNTIL, "%s is not in the maze, so the walk goes on.",
                      cell_name(&scene->maze, scene->now.here).text);
}

static void narrate(const struct scene *scene, struct narration *narration)
{
    build_narrate(scene, narration, tell);
}

static void describe(const struct scene *scene, size_t index, const struct substep *substep,
                     char *text, size_t size)
{
    const cell_id room = entry_cell(scene_entry(scene, index));
    const enum direction heading = entry_direction(scene_entry(scene, index));
    const struct phrase name = cell_name(&scene->maze, room);

    (void)substep;
    if (index == 0)
        snprintf(text, size, "%-5s  where the walk began", name.text);
    else
        snprintf(text, size, "%-5s  %s from %s", name.text, direction_name(heading),
                 build_name_behind(scene, room, heading).text);
}

const struct algorithm wilson_generator = {
    .name = "wilson",
    .title = "Wilson's algorithm",
    .rule = "The walk goes anywhere at random, and forgets each loop that it makes.",
    .traits = TRAIT_RANDOM,
    .list = LIST_TRAIL,
    .list_title = "Walk",
    .own_event = BUILD_EVENT,
    .states =
        {
            [STATE_VISITED] = {ROLE_TRAIL, "the walk"},
            [STATE_CLOSED] = {ROLE_VISITED, "in the maze"},
        },
    .code = {pseudocode},
    .begin = begin,
    .advance = advance,
    .narrate = narrate,
    .describe = describe,
};
