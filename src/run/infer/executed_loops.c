#include "run/infer/executed_loops.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/macros.h"
#include "run/record/index_map.h"

struct loop_list {
    struct source_loop *loops;
    size_t count, capacity;
    struct index_map indexes; /* by function and head */
};

static bool add_jump(struct loop_list *list, uint32_t function, uint32_t from, uint32_t head,
                     uint32_t event)
{
    uint32_t *const index = index_map_at(&list->indexes, (uint64_t)function << 32 | head);
    struct source_loop *const loops =
        array_reserve(list->loops, &list->capacity, list->count + 1, sizeof *loops);

    if (loops != NULL)
        list->loops = loops;
    if (index == NULL || loops == NULL)
        return false;
    if (*index == NO_INDEX) {
        *index = (uint32_t)list->count++;
        loops[*index] = (struct source_loop){function, head, .first_jump = event};
    }
    loops[*index].end = MAX(loops[*index].end, from);
    loops[*index].last_jump = event;
    loops[*index].jump_count++;
    return true;
}

static int compare_jumps(const void *a, const void *b)
{
    const struct source_loop *const first = a, *const second = b;

    if (first->jump_count != second->jump_count)
        return first->jump_count < second->jump_count ? 1 : -1;
    return (first->first_jump > second->first_jump) - (first->first_jump < second->first_jump);
}

/* An inner loop may jump back from further on than the outer one ever does. */
static void take_in_inner_loops(struct source_loop *loop, const struct loop_list *list)
{
    for (uint32_t line = loop->head + 1; line <= loop->end; line++)
        for (size_t i = 0; i < list->count; i++)
            if (list->loops[i].function == loop->function && list->loops[i].head == line) {
                loop->end = MAX(loop->end, list->loops[i].end);
                if (loop->inner_count < MOST_INNER_LOOPS)
                    loop->inner_heads[loop->inner_count++] = line;
            }
}

bool loops_list(const struct recording *recording, struct source_loop **loops, size_t *count)
{
    uint32_t *const last_lines = calloc(recording->call_count + 1, sizeof *last_lines);
    struct loop_list list = {0};
    bool is_whole = last_lines != NULL;

    for (uint32_t event = 0; event < recording->event_count && is_whole; event++) {
        const struct run_event at = recording->events[event];

        if (at.kind != RUN_LINE)
            continue;
        if (at.line < last_lines[at.call])
            is_whole = add_jump(&list, recording->calls[at.call].function, last_lines[at.call],
                                at.line, event);
        last_lines[at.call] = at.line;
    }
    for (size_t i = 0; i < list.count; i++)
        take_in_inner_loops(&list.loops[i], &list);
    if (list.count > 0)
        qsort(list.loops, list.count, sizeof *list.loops, compare_jumps);
    free(last_lines);
    index_map_free(&list.indexes);
    *loops = list.loops;
    *count = list.count;
    return is_whole;
}

static bool starts_turn(const struct source_loop *loop, const struct loop_run *run, uint32_t line)
{
    for (int i = 0; i < loop->inner_count && run->splits_inner_turns; i++)
        if (loop->inner_heads[i] == line)
            return true;
    return line == loop->head;
}

/* Counts the turns from an event at the head, and keeps them if asked. Returns the next event. */
static uint32_t follow_run(const struct recording *recording, const struct source_loop *loop,
                           uint32_t event, struct loop_run *run)
{
    uint32_t last_line = UINT32_MAX;

    run->call = recording->events[event].call;
    run->turn_count = 0;
    for (; event <= recording->calls[run->call].last; event++) {
        const struct run_event at = recording->events[event];

        if (at.kind != RUN_LINE || at.call != run->call)
            continue;
        if (at.line < loop->head || at.line > loop->end)
            break;

        const bool is_new_turn = at.line != last_line && starts_turn(loop, run, at.line);

        run->turn_count += is_new_turn;
        if (run->turns != NULL && is_new_turn)
            run->turns[run->turn_count - 1] = (struct loop_turn){run->call, event, event};
        if (run->turns != NULL)
            run->turns[run->turn_count - 1].last = event;
        last_line = at.line;
    }
    return event;
}

bool loop_longest_run(const struct recording *recording, const struct source_loop *loop,
                      struct loop_run *run)
{
    const uint32_t began = recording->calls[recording->events[loop->first_jump].call].first;
    uint32_t event = loop->first_jump - 1, longest = loop->first_jump, most = 0;

    while (event > began && line_of_function(recording, loop->function, event) != loop->head)
        event--;
    while ((event = loop_next_run(recording, loop->function, loop->head, event, loop->last_jump)) !=
           NO_INDEX) {
        const uint32_t next = follow_run(recording, loop, event, run);

        if (run->turn_count > most) {
            most = run->turn_count;
            longest = event;
        }
        run->run_count++;
        event = next;
    }
    run->turns = calloc(most + 1, sizeof *run->turns);
    if (run->turns != NULL)
        follow_run(recording, loop, longest, run);
    return run->turns != NULL;
}

bool loop_of_calls(const struct recording *recording, uint32_t function, struct loop_run *run)
{
    uint32_t count = 0;

    for (uint32_t call = 0; call < recording->call_count; call++)
        count += recording->calls[call].function == function;
    run->turns = calloc(count + 1, sizeof *run->turns);
    for (uint32_t call = 0; call < recording->call_count && run->turns != NULL; call++) {
        const struct call *const made = &recording->calls[call];

        if (made->function != function)
            continue;

        /* A call that makes the next one has done its own turn by then. */
        if (run->turn_count > 0 && run->turns[run->turn_count - 1].last > made->first)
            run->turns[run->turn_count - 1].last = made->first - 1;
        run->turns[run->turn_count++] = (struct loop_turn){call, made->first, made->last};
    }
    run->call = count > 0 && run->turns != NULL ? run->turns[0].call : NO_INDEX;
    run->run_count = 1;
    return run->turns != NULL;
}

uint32_t line_in_call(const struct recording *recording, uint32_t call, uint32_t event)
{
    uint32_t line = recording->events[event].line;

    for (uint32_t at = recording->events[event].call; at != call;
         at = recording->calls[at].caller) {
        if (recording->calls[at].depth <= recording->calls[call].depth)
            return recording->events[event].line;
        line = recording->calls[at].caller_line;
    }
    return line;
}

uint32_t loop_lowest_line(const struct recording *recording, uint32_t function, uint32_t from,
                          uint32_t to)
{
    uint32_t lowest = 0;

    for (uint32_t event = from; event <= to; event++) {
        const uint32_t line = line_of_function(recording, function, event);

        if (line != 0 && (lowest == 0 || line < lowest))
            lowest = line;
    }
    return lowest;
}

uint32_t loop_next_run(const struct recording *recording, uint32_t function, uint32_t line,
                       uint32_t from, uint32_t to)
{
    for (uint32_t event = from; event <= to && line != 0; event++)
        if (line_of_function(recording, function, event) == line)
            return event;
    return NO_INDEX;
}
