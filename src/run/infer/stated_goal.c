#include "run/infer/stated_goal.h"

#include <string.h>

#include "run/infer/executed_loops.h"
#include "run/infer/expression.h"
#include "run/infer/source_text.h"
#include "run/record/history.h"

enum {
    SAMPLE_EVENTS = 3000, /* from the search's beginning, in which its goal test will have run */
    ANSWER_LINES = 12     /* after its last step, among which its answer is looked up */
};

static bool is_other_floor(const struct search_on_maze *search, struct place place)
{
    return maze_is_open(&search->inference->maze, cell_in_maze(search, place)) &&
           !same_place(place, search->inference->steps[0].place);
}

/* What follows `name ==` in the line that runs at an event. */
static struct value read_compared(const struct recording *recording, uint32_t event,
                                  const char *name)
{
    const char *const line = source_line_at(recording, event);

    for (const char *at = line; (at = strstr(at, "==")) != NULL; at += 2)
        if (source_ends_with_name(line, at, name))
            return expression_read(&(struct expression_reader){recording, event, at + 2, 0});
    return (struct value){0};
}

/* A pair that is written out, or held by a variable. */
static bool read_pair(struct expression_reader reader, struct place *place)
{
    const struct recording *const recording = reader.recording;

    if (expression_skip(&reader, "(") || expression_skip(&reader, "[")) {
        const struct value first = expression_read(&reader);

        return expression_skip(&reader, ",") &&
               cell_from_values(first, expression_read(&reader), place);
    }

    const struct value pair = expression_read(&reader);

    return history_length(recording, pair, reader.event) == 2 &&
           cell_from_values(history_entry(recording, pair, reader.event, 0).value,
                            history_entry(recording, pair, reader.event, 1).value, place);
}

/* As in `(r, c) == end`, or `cell == (4, 4)` where the halves are `cell[0]` and `cell[1]`. */
static bool read_whole_test(const struct recording *recording, uint32_t event,
                            const char halves[2][INFERRED_NAME_SIZE], struct place *place)
{
    const char *const line = source_line_at(recording, event);
    const char *const item = strrchr(halves[0], '[');
    char whole[INFERRED_NAME_SIZE], tuple[3 * INFERRED_NAME_SIZE];

    snprintf(whole, sizeof whole, "%.*s", item != NULL ? (int)(item - halves[0]) : 0, halves[0]);
    snprintf(tuple, sizeof tuple, "(%s,%s)", halves[0], halves[1]);
    for (const char *at = line; (at = strstr(at, "==")) != NULL; at += 2)
        if (source_ends_with_name(line, at, tuple) ||
            (item != NULL && strcmp(item, "[0]") == 0 && source_ends_with_name(line, at, whole)))
            return read_pair((struct expression_reader){recording, event, at + 2, 0}, place);
    return false;
}

static bool read_test(const struct search_on_maze *search, uint32_t event,
                      const char halves[2][INFERRED_NAME_SIZE], struct place *place)
{
    const struct recording *const recording = search->recording;
    const char *const line = source_line_at(recording, event);

    /* With an "or", each half may be tested alone, as for a way out on the rim. */
    if (strstr(line, "==") == NULL || strstr(line, "||") != NULL || source_has_word(line, "or") ||
        (!cell_from_values(read_compared(recording, event, halves[0]),
                           read_compared(recording, event, halves[1]), place) &&
         !read_whole_test(recording, event, halves, place)))
        return false;
    *place = mapping_place(search->fit->mapping, *place);
    return is_other_floor(search, *place);
}

bool stated_goal_in_test(const struct search_on_maze *search, struct place *goal)
{
    const struct recording *const recording = search->recording;
    const struct inference *const inference = search->inference;
    const uint32_t began = inference->steps[0].event;
    const uint32_t last = MAX(inference->steps[inference->step_count - 1].event,
                              recording->calls[search->candidate->call].last);
    const struct cell_aliases *const names = search->names;
    struct place place;
    bool is_found = false;

    for (uint32_t event = began; event <= MIN(last, began + SAMPLE_EVENTS); event++)
        for (int i = 0; i < names->count; i++) {
            if (line_of_function(recording, names->names[i].function, event) == 0 ||
                !read_test(search, event, names->names[i].halves, &place))
                continue;
            if (is_found && !same_place(place, *goal))
                return false;
            *goal = place;
            is_found = true;
        }
    return is_found;
}

static bool read_subscripts(const struct search_on_maze *search, uint32_t event,
                            struct place *place)
{
    const struct maze *const maze = &search->inference->maze;
    const char *at = source_line_at(search->recording, event);

    while ((at = strchr(at, '[')) != NULL) {
        struct expression_reader reader = {search->recording, event, ++at, 0};
        const struct value row = expression_read(&reader);

        if (!expression_skip(&reader, "][") ||
            !cell_from_values(row, expression_read(&reader), place))
            continue;

        /* Python counts a negative index from the far end. */
        place->row += place->row < 0 ? maze->rows : search->fit->mapping.shift;
        place->col += place->col < 0 ? maze->cols : search->fit->mapping.shift;
        return is_other_floor(search, *place);
    }
    return false;
}

static bool runs_once(const struct recording *recording, uint32_t event)
{
    const struct run_event at = recording->events[event];
    const uint32_t function = recording->calls[at.call].function;

    return loop_next_run(recording, function, at.line, 0, event) == event &&
           loop_next_run(recording, function, at.line, event + 1, recording->event_count - 1) ==
               NO_INDEX;
}

bool stated_goal_in_answer(const struct search_on_maze *search, struct place *goal)
{
    const struct recording *const recording = search->recording;
    const struct inference *const inference = search->inference;
    const struct search_step *const last = &inference->steps[inference->step_count - 1];
    const uint32_t head = loop_lowest_line(recording, search->candidate->function,
                                           search->candidate->began, last->event);
    uint32_t event = last->event;

    /* The last turn of a loop goes on after its last step, until the loop's head finds no more. */
    if (inference->kind != SEARCH_RECURSIVE)
        event = loop_next_run(recording, search->candidate->function, head, event + 1,
                              recording->calls[last->call].last);
    for (int lines = 0; event < recording->event_count && lines < ANSWER_LINES; event++) {
        if (recording->events[event].kind != RUN_LINE)
            continue;
        if (read_subscripts(search, event, goal) && runs_once(recording, event))
            return true;
        lines++;
    }
    return false;
}
