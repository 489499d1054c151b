/*
 * A scene's list as a queue: first in, first out.
 *
 * A cell's neighbours join it as a set, with no test for each. A processor guesses the result of
 * every test and runs ahead; in a maze it would often guess these wrong, and a wrong guess costs as
 * much as all the rest of the work on a cell.
 */
#ifndef MAZEWALK_ENGINE_QUEUE_H
#define MAZEWALK_ENGINE_QUEUE_H

#include <string.h>

#include "engine/step.h"

enum {
    QUEUE_LOOKAHEAD = 8,
    QUEUE_SLACK = 4096 /* a queue slides back to the front of its array after this many pops */
};

/* A wide frontier outgrows the cache, but the queue tells which rows will be needed. */
HOT void queue_prefetch(const struct scene *scene)
{
    const uint8_t *const soon = &scene->marks[entry_cell(scene_entry(scene, QUEUE_LOOKAHEAD))];

    __builtin_prefetch(soon - scene->maze.stride);
    __builtin_prefetch(soon);
    __builtin_prefetch(soon + scene->maze.stride);
}

HOT void queue_slide_to_front(struct scene *scene)
{
    const size_t bytes = scene_size(scene) * sizeof(list_entry);

    for (size_t offset = 0; offset < bytes; offset += JOURNAL_BLOCK)
        journal_note(scene->journal, REGION_LIST, offset);
    memcpy(scene->list, &scene->list[scene->now.head], bytes);
    scene->now.tail = scene_size(scene);
    scene->now.head = 0;
}

/* Takes out the oldest entry. */
HOT list_entry queue_pop(struct scene *scene)
{
    const list_entry entry = scene->list[scene->now.head++];

    if (scene_size(scene) > QUEUE_LOOKAHEAD)
        queue_prefetch(scene);
    if (RARELY(scene->now.head >= QUEUE_SLACK) && scene->now.head >= scene_size(scene))
        queue_slide_to_front(scene);
    scene_emit(scene, EVENT_POP, entry_cell(entry), entry_direction(entry));
    return entry;
}

/* Takes all the untried ways; or only the first, if the run may have to pause among them. */
HOT unsigned queue_take_untried(struct scene *scene)
{
    unsigned ways = scene->now.untried;

    if (RARELY(scene->now.steps + DIRECTIONS > scene->until))
        ways &= way(scene_first_way(scene, ways));
    scene->now.untried ^= ways;
    return ways;
}

/*
 * Whether the whole search is in one passage, which goes straight on. There the processor has no
 * other cell to work on, and guesses right, so a test saves time.
 */
HOT bool queue_goes_straight_on(const struct scene *scene, unsigned ways)
{
    return RARELY(scene_size(scene) == 0) && ways == way(scene->now.heading);
}

/* Marks these unseen neighbours of `here` as waiting, each with the move to it. */
HOT void queue_mark_neighbours(struct scene *scene, unsigned ways)
{
    const cell_id here = scene->now.here;
    const enum direction ahead = scene->now.heading;

    if (queue_goes_straight_on(scene, ways)) {
        scene_mark(scene, scene_next(scene, here, ahead), STATE_WAITING, ahead);
        return;
    }
    for (unsigned left = ways; scene->journal != NULL && left != 0; left &= left - 1)
        journal_note(scene->journal, REGION_MARKS, scene_next(scene, here, ways_first(left)));

    uint8_t *const at = &scene->marks[here];
    const uint8_t *const marks = scene->plan->waiting_marks[ways];
    at[-(ptrdiff_t)scene->maze.stride] |= marks[NORTH];
    at[1] |= marks[EAST];
    at[scene->maze.stride] |= marks[SOUTH];
    at[-1] |= marks[WEST];
}

/* Pushes these neighbours of `here` in the run's order, which is a step for each. */
HOT void queue_push_neighbours(struct scene *scene, unsigned ways)
{
    struct run_state *const now = &scene->now;

    if (queue_goes_straight_on(scene, ways)) {
        scene_push(scene, scene_next(scene, now->here, now->heading), now->heading);
        return;
    }

    /* Four entries are always written, and those that are not wanted are left beyond the tail. */
    list_entry entries[DIRECTIONS];
    for (int i = 0; i < DIRECTIONS; i++)
        entries[i] = entry_make(now->here, 0) + scene->plan->entry_offsets[now->heading][ways][i];
    journal_note(scene->journal, REGION_LIST, now->tail * sizeof(list_entry));
    journal_note(scene->journal, REGION_LIST, now->tail * sizeof(list_entry) + sizeof entries - 1);
    memcpy(&scene->list[now->tail], entries, sizeof entries);

    const unsigned count = (unsigned)ways_count(ways);
    now->tail += count;
    now->pushes += count;
    now->steps += count;
    now->peak = MAX(now->peak, scene_size(scene));
    if (RARELY(now->steps == scene->until)) { /* only the last event before a pause is ever seen */
        const list_entry newest = scene_newest(scene);

        now->last = (struct event){EVENT_PUSH, entry_cell(newest), entry_direction(newest), false};
    }
}

#endif
