/*
 * How an algorithm changes a scene. Its step reads the scene, makes exactly one event (a push, a
 * pop, or scene_emit), and marks cells as it likes. The step that ends the run also calls
 * scene_finish.
 *
 * It may assign to scene.now and scene.state directly. The arrays are written only through these
 * functions, which first let the journal save the old bytes.
 */
#ifndef MAZEWALK_ENGINE_STEP_H
#define MAZEWALK_ENGINE_STEP_H

#include <limits.h>
#include <string.h>

#include "engine/journal.h"
#include "engine/scene.h"

/* False once the run has come to its end, or to the step that was asked for. */
HOT bool scene_may_step(const struct scene *scene)
{
    return scene->now.steps < scene->until;
}

/* Whether it will have come to that step after so many more. */
HOT bool scene_pauses_within(const struct scene *scene, unsigned steps)
{
    return RARELY(scene->now.steps + steps >= scene->until);
}

/*
 * The body of every algorithm's `advance`. It steps a local copy, which the compiler can keep in
 * registers as long as `step` and all that it calls are inlined.
 */
HOT void scene_run_steps(struct scene *shared, void (*step)(struct scene *))
{
    struct scene scene = *shared;

    while (scene_may_step(&scene))
        step(&scene);
    shared->now = scene.now;
}

HOT void scene_run_plain(struct scene *shared, enum maze_style style, void (*step)(struct scene *))
{
    struct scene scene = *shared;

    /* These change nothing, but the compiler now knows them. */
    scene.journal = NULL;
    scene.marks = scene.maze.cells;
    scene.maze.style = style;
    scene_run_steps(&scene, step);
    shared->now = scene.now;
}

/*
 * The same for a HOT `step`, which is then compiled once for each case below. A single step
 * is not worth the copy; and a run in place with no journal sheds the tests that it does not need.
 */
HOT void scene_run_hot_steps(struct scene *scene, void (*step)(struct scene *))
{
    if (scene->until == scene->now.steps + 1)
        step(scene);
    else if (scene->journal != NULL || !scene_is_in_place(scene))
        scene_run_steps(scene, step);
    else if (scene->maze.style == STYLE_BLOCK)
        scene_run_plain(scene, STYLE_BLOCK, step);
    else
        scene_run_plain(scene, STYLE_THIN, step);
}

/* Marks */

/* In a scene opened in place, the low half of the byte is the maze's cell. */
HOT void scene_write_byte(struct scene *scene, cell_id cell, unsigned byte)
{
    journal_note(scene->journal, REGION_MARKS, cell);
    scene->marks[cell] = (uint8_t)byte;
}

HOT void scene_mark(struct scene *scene, cell_id cell, enum cell_state state, enum direction link)
{
    scene_write_byte(scene, cell, (scene->marks[cell] & CELL_MAZE_BITS) | mark_make(state, link));
}

HOT void scene_set_state(struct scene *scene, cell_id cell, enum cell_state state)
{
    const unsigned rest = scene->marks[cell] % (1U << MARK_STATE_SHIFT);

    scene_write_byte(scene, cell, rest | state << MARK_STATE_SHIFT);
}

/* Shows a cell as part of the path, whatever its mark, or stops doing so. */
HOT void scene_set_on_path(struct scene *scene, cell_id cell, bool is_on_path)
{
    const unsigned bit = 1U << cell % CHAR_BIT;
    uint8_t *const byte = &scene->path_bits[cell / CHAR_BIT];

    journal_note(scene->journal, REGION_PATH, cell / CHAR_BIT);
    *byte = (uint8_t)(is_on_path ? *byte | bit : *byte & ~bit);
    scene->now.has_path = true;
}

/*
 * Neighbours. Each of these tests all four at once, on their bytes packed into one word, and gives
 * a set of ways. The two bits of a state are moved to the bottom of each byte and compared there.
 */

/* The ways whose neighbours have no mark: they are STATE_UNSEEN. */
HOT unsigned scene_unmarked_ways(const struct scene *scene, cell_id cell)
{
    const uint32_t marks = neighbour_bytes(scene->marks, cell, scene->maze.stride);

    return ways_from_bytes(~(marks | marks >> 1) >> MARK_STATE_SHIFT);
}

/* As maze_open_bytes, but only where the neighbour is unmarked, and with no other bits. */
HOT uint32_t scene_open_unmarked_bytes(const struct scene *scene, size_t cell)
{
    const uint32_t marks = neighbour_bytes(scene->marks, cell, scene->maze.stride);

    return maze_open_bytes(&scene->maze, cell) & ~((marks | marks >> 1) >> MARK_STATE_SHIFT) &
           LOWEST_BITS;
}

/* The same as maze_ways & scene_unmarked_ways, in fewer instructions. */
HOT unsigned scene_open_unmarked_ways(const struct scene *scene, cell_id cell)
{
    return ways_from_bytes(scene_open_unmarked_bytes(scene, cell));
}

/* The ways whose neighbours are STATE_UNSEEN or STATE_WAITING. */
HOT unsigned scene_unvisited_ways(const struct scene *scene, cell_id cell)
{
    return ways_from_bytes(~neighbour_bytes(scene->marks, cell, scene->maze.stride) >>
                           (MARK_STATE_SHIFT + 1));
}

/* The ways whose neighbours are in any state but STATE_VISITED. */
HOT unsigned scene_off_trail_ways(const struct scene *scene, cell_id cell)
{
    const uint32_t marks = neighbour_bytes(scene->marks, cell, scene->maze.stride);

    return ways_from_bytes((marks | ~marks >> 1) >> MARK_STATE_SHIFT);
}

/* The ways whose neighbours are STATE_CLOSED. */
HOT unsigned scene_closed_ways(const struct scene *scene, cell_id cell)
{
    const uint32_t marks = neighbour_bytes(scene->marks, cell, scene->maze.stride);

    return ways_from_bytes((marks & marks >> 1) >> MARK_STATE_SHIFT);
}

/* The ways whose neighbours are goals. */
HOT unsigned scene_goal_ways(const struct scene *scene, cell_id cell)
{
    const uint32_t kinds = neighbour_bytes(scene->maze.cells, cell, scene->maze.stride);

    return ways_from_bytes(kinds & kinds >> 1);
}

struct neighbour {
    cell_id cell;
    enum direction direction;
};

enum {
    CELLS_FETCHED_AHEAD = 6
};

/*
 * A search that goes straight up or down a wide maze would wait for memory at each row, so this
 * asks for a cell farther on. That may lie outside the array, which does a prefetch no harm.
 */
HOT void prefetch_along(const uint8_t *bytes, cell_id cell, int32_t offset)
{
    const uintptr_t address = (uintptr_t)&bytes[cell] + (uintptr_t)offset * CELLS_FETCHED_AHEAD;

    __builtin_prefetch((const void *)address);
}

/* The neighbour of `here` by the first of these ways. The two look-ups run side by side. */
HOT struct neighbour scene_first_neighbour(const struct scene *scene, unsigned ways)
{
    const int32_t offset = scene->plan->first_offsets[scene->now.heading][ways];

    prefetch_along(scene->marks, scene->now.here, offset);
    if (!scene_is_in_place(scene))
        prefetch_along(scene->maze.cells, scene->now.here, offset);
    return (struct neighbour){scene->now.here + (cell_id)offset, scene_first_way(scene, ways)};
}

/* One turn of the loop over the neighbours of `here`: takes the first way out of `untried`. */
HOT struct neighbour scene_take_neighbour(struct scene *scene)
{
    const struct neighbour next = scene_first_neighbour(scene, scene->now.untried);

    scene->now.untried &= ~way(next.direction);
    return next;
}

/* Whether nothing is left to pop or to push. The two numbers are joined, to make one test. */
HOT bool scene_is_exhausted(const struct scene *scene)
{
    return RARELY((scene_list_length(scene) | scene->now.untried) == 0) && !scene_is_over(scene);
}

HOT void scene_count_visit(struct scene *scene)
{
    scene->now.visited++;
}

/* Events */

HOT void scene_emit(struct scene *scene, enum event_kind kind, cell_id cell,
                    enum direction direction)
{
    scene->now.steps++;
    scene->now.last = (struct event){kind, cell, direction, .is_rejected = false};
}

/* Says of the step's event that its cell is not visited. */
HOT void scene_reject(struct scene *scene)
{
    scene->now.last.is_rejected = true;
}

HOT void scene_set_entry(struct scene *scene, size_t index, list_entry entry)
{
    journal_note(scene->journal, REGION_LIST, (scene->now.head + index) * sizeof entry);
    scene->list[scene->now.head + index] = entry;
}

HOT void scene_set_work(struct scene *scene, size_t index, uint32_t word)
{
    journal_note(scene->journal, REGION_WORK, index * sizeof word);
    scene->work[index] = word;
}

/* The event and the counters of a push, once its entry is stored. */
HOT void scene_count_push(struct scene *scene, cell_id cell, enum direction direction)
{
    scene->now.tail++;
    scene->now.peak = MAX(scene->now.peak, scene_list_length(scene));
    scene->now.pushes++;
    scene_emit(scene, EVENT_PUSH, cell, direction);
}

HOT void scene_push(struct scene *scene, cell_id cell, enum direction direction)
{
    journal_note(scene->journal, REGION_LIST, scene->now.tail * sizeof(list_entry));
    scene->list[scene->now.tail] = entry_make(cell, direction);
    scene_count_push(scene, cell, direction);
}

/* For an algorithm's `begin`: adds an entry that is on the list at step 0. */
HOT void scene_preload(struct scene *scene, cell_id cell, enum direction direction)
{
    scene->list[scene->now.tail++] = entry_make(cell, direction);
    scene->now.peak++;
    scene->now.pushes++;
}

/* Pops the entry at `index`; the newest takes its place. */
HOT list_entry scene_pop_at(struct scene *scene, size_t index)
{
    const list_entry entry = scene_entry(scene, index);

    scene_set_entry(scene, index, scene->list[--scene->now.tail]);
    scene_emit(scene, EVENT_POP, entry_cell(entry), entry_direction(entry));
    return entry;
}

HOT list_entry scene_pop_newest(struct scene *scene)
{
    const list_entry entry = scene->list[--scene->now.tail];

    scene_emit(scene, EVENT_POP, entry_cell(entry), entry_direction(entry));
    return entry;
}

/* Makes a cell `here`. */
HOT void scene_move_to(struct scene *scene, cell_id cell, enum direction direction)
{
    scene->now.here = cell;
    scene->now.heading = direction;
}

/* Makes an entry's cell `here`, and returns it. */
HOT cell_id scene_move_to_entry(struct scene *scene, list_entry entry)
{
    scene_move_to(scene, entry_cell(entry), entry_direction(entry));
    return scene->now.here;
}

/* Marks `here` as visited, with the move that led to it, and counts it. */
HOT void scene_mark_visited(struct scene *scene)
{
    scene_mark(scene, scene->now.here, STATE_VISITED, scene->now.heading);
    scene_count_visit(scene);
}

/* Trails */

/* Pushes a cell as the new end of a trail, and stands on it. */
HOT void scene_extend_trail(struct scene *scene, cell_id cell, enum direction direction)
{
    scene_push(scene, cell, direction);
    scene_move_to(scene, cell, direction);
    scene->now.visited += scene_state(scene, cell) == STATE_UNSEEN;
    scene_mark(scene, cell, STATE_VISITED, direction);
}

/* Pushes a cell that is on the trail already. It keeps its link, which leads back to the start. */
HOT void scene_repeat_trail(struct scene *scene, cell_id cell, enum direction direction)
{
    scene_push(scene, cell, direction);
    scene_move_to(scene, cell, direction);
    scene->now.has_repeat = true;
}

/* Pushes a call on a neighbour of `here` that will fail a base case. The next step pops it. */
HOT void scene_push_rejected(struct scene *scene, enum direction direction)
{
    scene_push(scene, scene_next(scene, scene->now.here, direction), direction);
    scene_reject(scene);
}

HOT void scene_pop_rejected(struct scene *scene)
{
    scene_pop_newest(scene);
    scene_reject(scene);
}

/* Pops the end of a trail. */
HOT list_entry scene_shorten_trail(struct scene *scene)
{
    const list_entry entry = scene_pop_newest(scene);

    scene_set_state(scene, entry_cell(entry), STATE_CLOSED);
    return entry;
}

/* Calls */

/* After a pop: the caller goes on with the ways that come after the one to `callee`. */
HOT void scene_resume_caller(struct scene *scene, list_entry callee)
{
    scene_move_to_entry(scene, scene_newest(scene));
    scene->now.untried = scene->plan->order.after[scene->now.heading][entry_direction(callee)];
}

/* The running call returns true. Its frame is not popped, but stays on the list as the path. */
HOT void scene_return_true(struct scene *scene)
{
    const list_entry callee = scene_entry(scene, scene_depth(scene) - 1);

    scene_emit(scene, EVENT_RETURN, entry_cell(callee), entry_direction(callee));
    scene_set_on_path(scene, entry_cell(callee), true);
    scene->now.returned++;
    if (scene_depth(scene) > 0)
        scene_move_to_entry(scene, scene_entry(scene, scene_depth(scene) - 1));
}

/* Outcomes */

/* Makes this step the last of the present call of `advance`. */
HOT void scene_pause(struct scene *scene)
{
    scene->until = 0;
}

HOT void scene_finish(struct scene *scene, enum outcome outcome)
{
    scene->now.outcome = outcome;
    scene_pause(scene);
}

/* It also pauses, so that each solution can be seen. */
HOT void scene_count_solution(struct scene *scene)
{
    scene->now.solutions++;
    scene_pause(scene);
}

/* The links from `goal` lead back to the start. */
HOT void scene_finish_at_goal(struct scene *scene, cell_id goal)
{
    scene->now.goal = goal;
    scene_finish(scene, OUTCOME_SOLVED);
}

#endif
