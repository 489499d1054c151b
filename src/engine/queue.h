/*
 * A scene's list as a queue: first in, first out.
 *
 * A cell's neighbours can join it as a set, with no test for each. A processor guesses the result
 * of every test and runs ahead; in a maze it would often guess these wrong, and a wrong guess costs
 * as much as all the rest of the work on a cell. So the answers are looked up in tables.
 */
#ifndef MAZEWALK_ENGINE_QUEUE_H
#define MAZEWALK_ENGINE_QUEUE_H

#include <string.h>

#include "engine/step.h"

enum {
    QUEUE_LOOKAHEAD = 8,
    QUEUE_SLACK = 4096 /* a queue slides back to the front of its array after this many pops */
};

/*
 * What becomes of one neighbour is told in a word. The low byte is the neighbour's byte, marked if
 * it is to be pushed. If so there is also a count of 1, and the way to it; the sum of four such
 * words then holds the count and the set of ways for a whole cell.
 */
enum {
    NEIGHBOUR_COUNT_SHIFT = 16,
    NEIGHBOUR_WAYS_SHIFT = 28,
    WALL_SETS = 4 /* a cell stores two thin walls */
};

struct queue_tables {
    /* Those words, by the walls that the cell stores, the side, and the neighbour's byte. */
    uint32_t neighbours[WALL_SETS][DIRECTIONS][UINT8_MAX + 1];

    /* By a set of ways and the heading: what to add to a cell's entry for each, in order. */
    list_entry entry_offsets[ALL_WAYS + 1][DIRECTIONS][DIRECTIONS];
};

/* Some of a cell's neighbours. */
struct neighbour_set {
    unsigned ways, count;
    unsigned marked_bytes[DIRECTIONS]; /* for all four, but changed only for those in the set */
};

/* The `begin` of an algorithm that uses struct neighbour_set. It leaves the tables in plan.own. */
bool queue_build_tables(struct scene *scene, struct failure *failure);

/* A wide frontier outgrows the cache, but the queue tells which rows will be needed. */
HOT void queue_prefetch(const struct scene *scene)
{
    const uint8_t *const soon = &scene->marks[entry_cell(scene_entry(scene, QUEUE_LOOKAHEAD))];

    __builtin_prefetch(soon - scene->maze.stride);
    __builtin_prefetch(soon + scene->maze.stride);
}

HOT void queue_slide_to_front(struct scene *scene)
{
    const size_t bytes = scene_list_length(scene) * sizeof(list_entry);

    for (size_t offset = 0; offset < bytes; offset += JOURNAL_BLOCK)
        journal_note(scene->journal, REGION_LIST, offset);
    memcpy(scene->list, &scene->list[scene->now.head], bytes);
    scene->now.tail = scene_list_length(scene);
    scene->now.head = 0;
}

/* Takes out the oldest entry. */
HOT list_entry queue_pop(struct scene *scene)
{
    const list_entry entry = scene->list[scene->now.head++];

    if (scene_list_length(scene) > QUEUE_LOOKAHEAD)
        queue_prefetch(scene);
    if (RARELY(scene->now.head >= QUEUE_SLACK) && scene->now.head >= scene_list_length(scene))
        queue_slide_to_front(scene);
    scene_emit(scene, EVENT_POP, entry_cell(entry), entry_direction(entry));
    return entry;
}

/* The word for the neighbour on one side of `cell`, which lies `offset` bytes from it. */
HOT uint32_t queue_look_up(const struct scene *scene, cell_id cell, enum direction side,
                           ptrdiff_t offset)
{
    const struct queue_tables *const tables = scene->plan->own;
    const uint8_t *const cells = &scene->maze.cells[cell], *const marks = &scene->marks[cell];
    const unsigned walls =
        scene->maze.style == STYLE_THIN ? *cells / CELL_WALL_EAST % WALL_SETS : 0;

    if (scene_is_in_place(scene))
        return tables->neighbours[walls][side][cells[offset]];
    return tables->neighbours[walls][side][marks[offset] | cells[offset]];
}

HOT struct neighbour_set open_unmarked_neighbours(const struct scene *scene, cell_id cell)
{
    const uint32_t north = queue_look_up(scene, cell, NORTH, -(ptrdiff_t)scene->maze.stride);
    const uint32_t east = queue_look_up(scene, cell, EAST, 1);
    const uint32_t south = queue_look_up(scene, cell, SOUTH, scene->maze.stride);
    const uint32_t west = queue_look_up(scene, cell, WEST, -1);
    const uint32_t sum = north + east + south + west;

    return (struct neighbour_set){.ways = sum >> NEIGHBOUR_WAYS_SHIFT,
                                  .count = (uint8_t)(sum >> NEIGHBOUR_COUNT_SHIFT),
                                  .marked_bytes = {north, east, south, west}};
}

/* Marks these neighbours of `here` as waiting, each with the move to it. */
HOT void queue_mark_all(struct scene *scene, struct neighbour_set next)
{
    const cell_id here = scene->now.here;
    const uint8_t kept = scene_is_in_place(scene) ? UINT8_MAX : (uint8_t)~CELL_MAZE_BITS;
    uint8_t *const at = &scene->marks[here];

    for (unsigned left = next.ways; scene->journal != NULL && left != 0; left &= left - 1)
        journal_note(scene->journal, REGION_MARKS, scene_next(scene, here, ways_first(left)));
    at[-(ptrdiff_t)scene->maze.stride] = next.marked_bytes[NORTH] & kept;
    at[1] = next.marked_bytes[EAST] & kept;
    at[scene->maze.stride] = next.marked_bytes[SOUTH] & kept;
    at[-1] = next.marked_bytes[WEST] & kept;
}

/*
 * Pushes these neighbours of `here` in the run's order, which is a step for each. The run must not
 * pause straight afterwards, as now.last may not tell of these steps.
 */
HOT void queue_push_all(struct scene *scene, struct neighbour_set next)
{
    const struct queue_tables *const tables = scene->plan->own;
    struct run_state *const now = &scene->now;

    /* If the whole search is in one straight passage, the processor guesses this test right. */
    if (RARELY(scene_list_length(scene) == 0) && next.ways == way(now->heading)) {
        scene_push(scene, scene_next(scene, now->here, now->heading), now->heading);
        return;
    }

    /* Four entries are always written, and those that are not wanted are left beyond the tail. */
    list_entry entries[DIRECTIONS];
    for (int i = 0; i < DIRECTIONS; i++)
        entries[i] = entry_make(now->here, 0) + tables->entry_offsets[next.ways][now->heading][i];
    journal_note(scene->journal, REGION_LIST, now->tail * sizeof(list_entry));
    journal_note(scene->journal, REGION_LIST, now->tail * sizeof(list_entry) + sizeof entries - 1);
    memcpy(&scene->list[now->tail], entries, sizeof entries);

    now->tail += next.count;
    now->pushes += next.count;
    now->steps += next.count;
    now->peak = MAX(now->peak, scene_list_length(scene));
}

#endif
