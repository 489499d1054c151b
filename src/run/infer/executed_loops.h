/* The loops that a program ran, known by their jumps back to an earlier line, and their turns. */
#ifndef MAZEWALK_RUN_INFER_EXECUTED_LOOPS_H
#define MAZEWALK_RUN_INFER_EXECUTED_LOOPS_H

#include "run/record/recording.h"

enum {
    MOST_INNER_LOOPS = 6
};

struct source_loop {
    uint32_t function;
    uint32_t head, end;             /* the line that is jumped to, and the last that jumps there */
    uint32_t first_jump, last_jump; /* events at the head */
    uint32_t jump_count;
    uint32_t inner_heads[MOST_INNER_LOOPS];
    int inner_count;
};

/* Events of the loop's own call: at the head, and at the last line before the next turn. */
struct loop_turn {
    uint32_t call, first, last;
};

/* Set the first field, and leave the rest zero. */
struct loop_run {
    bool splits_inner_turns; /* each turn of an inner loop then counts as a turn */
    uint32_t call;
    struct loop_turn *turns;
    uint32_t turn_count;
    uint32_t run_count; /* of this loop in all */
};

/* All the loops, the busiest first. The caller frees them. False for lack of memory. */
bool loops_list(const struct recording *recording, struct source_loop **loops, size_t *count);

/* The longest time round a loop. The caller frees `turns`. False for lack of memory. */
bool loop_longest_run(const struct recording *recording, const struct source_loop *loop,
                      struct loop_run *run);

/*
 * All the calls of a function that does one turn of a search, each as a turn. The caller frees
 * `turns`. False for lack of memory.
 */
bool loop_of_calls(const struct recording *recording, uint32_t function, struct loop_run *run);

/* The line on which `call` runs or waits at an event; or the event's own, outside that call. */
uint32_t line_in_call(const struct recording *recording, uint32_t call, uint32_t event);

/* The line of a function that runs at an event, or 0 if none does. */
static inline uint32_t line_of_function(const struct recording *recording, uint32_t function,
                                        uint32_t event)
{
    const struct run_event *const at = &recording->events[event];

    return at->kind == RUN_LINE && recording->calls[at->call].function == function ? at->line : 0;
}

/* The lowest line of a function that runs between two events, or 0. Of a whole turn, the head. */
uint32_t loop_lowest_line(const struct recording *recording, uint32_t function, uint32_t from,
                          uint32_t to);

/* The first event from `from` to `to` at which a line of a function runs, or NO_INDEX. */
uint32_t loop_next_run(const struct recording *recording, uint32_t function, uint32_t line,
                       uint32_t from, uint32_t to);

#endif
