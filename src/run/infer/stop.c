#include "run/infer/stop.h"

#include "run/infer/loops.h"
#include "run/infer/outcomes.h"

#define MANY_CELLS UINT32_MAX

static uint32_t line_count(const struct search_review *review)
{
    const struct recording *const recording = review->recording;

    return recording->files[recording->functions[review->candidate->function].file].line_count;
}

/* The line of the search's function that runs at an event, or 0. */
static uint32_t line_at(const struct search_review *review, uint32_t event)
{
    const uint32_t line = line_of_function(review->recording, review->candidate->function, event);

    return line <= line_count(review) ? line : 0;
}

static bool is_dead_end(const struct search_review *review, uint32_t push)
{
    const struct search_step *const step = &review->inference->steps[push];

    return step->action == SEARCH_PUSH && step->outcome == OUTCOME_WENT_ON &&
           !review_is_expanded(review, push);
}

/* For each line, the one cell whose calls ran it, or MANY_CELLS. */
static void find_line_owners(const struct search_review *review, cell_id *owners)
{
    const struct inference *const inference = review->inference;

    for (uint32_t i = 0; i + 1 < inference->step_count; i++) {
        const struct search_step *const step = &inference->steps[i];
        const uint32_t running = step->action == SEARCH_PUSH ? i : step->from;

        for (uint32_t event = step->event; event < step[1].event && running != NO_STEP; event++) {
            const uint32_t line = line_at(review, event);
            const cell_id cell = is_dead_end(review, running)
                                     ? review_cell(review, inference->steps[running].place)
                                     : MANY_CELLS;

            owners[line] = owners[line] == NO_CELL || owners[line] == cell ? cell : MANY_CELLS;
        }
    }
}

/* With no result to go by, a goal is a cell at which the function does what it does nowhere else.
 */
static uint32_t find_odd_call(struct search_review *review)
{
    const struct inference *const inference = review->inference;
    cell_id *const owners = review_allocate(review, line_count(review), sizeof *owners);
    uint32_t odd = NO_STEP, dead_end = NO_STEP;
    bool has_rejections = false, has_other_dead_ends = false;

    if (owners == NULL)
        return NO_STEP;
    find_line_owners(review, owners);
    for (uint32_t i = 0; i < inference->step_count && odd == NO_STEP; i++) {
        const struct search_step *const step = &inference->steps[i];

        has_rejections |= step->action == SEARCH_PUSH && review->facts[i].is_on_own_path;
        if (!is_dead_end(review, i) || review->facts[i].pop == NO_STEP)
            continue;
        dead_end = MIN(dead_end, i);
        has_other_dead_ends |= !same_place(step->place, inference->steps[dead_end].place);
        for (uint32_t event = step->event; event < step[1].event; event++)
            if (line_at(review, event) != 0 && owners[line_at(review, event)] != MANY_CELLS)
                odd = i;
    }
    free(owners);

    /* A search that tests on entry makes calls from every open cell but a goal. */
    return odd == NO_STEP && has_rejections && !has_other_dead_ends ? dead_end : odd;
}

/* The call that left the recursion by exit, or by an exception that was caught; or NO_STEP. */
static uint32_t find_escape(const struct search_review *review)
{
    const struct inference *const inference = review->inference;
    const struct call *const calls = review->recording->calls;
    size_t first = inference->step_count;

    if (review->recording->ending.kind != ENDING_FINISHED)
        return NO_STEP;
    if (review->facts[0].pop == NO_STEP)
        return outcomes_last_visit(review);
    while (inference->steps[first - 1].action != SEARCH_PUSH &&
           calls[inference->steps[first - 1].call].end == CALL_UNWOUND)
        first--;
    return first < inference->step_count ? inference->steps[first].push : NO_STEP;
}

static struct search_stop stop_of_recursion(struct search_review *review)
{
    const struct recording *const recording = review->recording;
    uint32_t push = review->first_success;

    if (push == NO_STEP)
        push = find_escape(review);
    if (push == NO_STEP)
        push = find_odd_call(review);
    if (push == NO_STEP)
        return (struct search_stop){.push = NO_STEP};

    const uint32_t call = review->inference->steps[push].call;

    return (struct search_stop){push, call, recording->calls[call].first,
                                recording->calls[call].last};
}

static bool has_unvisited_cell(struct search_review *review)
{
    const struct inference *const inference = review->inference;
    bool *const is_popped = review_allocate(review, maze_bytes(&inference->maze), sizeof(bool));
    bool has_one = false;

    for (uint32_t i = 0; i < inference->step_count && is_popped != NULL; i++)
        is_popped[review_cell(review, inference->steps[i].place)] |=
            inference->steps[i].action != SEARCH_PUSH;
    for (uint32_t i = 0; i < inference->step_count && is_popped != NULL; i++)
        has_one |= !is_popped[review_cell(review, inference->steps[i].place)];
    free(is_popped);
    return has_one;
}

/* A loop that runs out of cells comes back to its head, by lines that it has run before. */
static struct search_stop stop_of_loop(struct search_review *review)
{
    const struct inference *const inference = review->inference;
    const uint32_t push = outcomes_last_visit(review);
    bool *const is_old = review_allocate(review, line_count(review), sizeof *is_old);

    const bool has_retreated = inference->visits_on_push &&
                               inference->steps[inference->step_count - 1].action != SEARCH_PUSH &&
                               push != NO_STEP && inference->steps[push].from == NO_STEP;

    if (push == NO_STEP || is_old == NULL || has_retreated) {
        free(is_old);
        return (struct search_stop){.push = NO_STEP};
    }

    const struct search_step *const visit =
        &inference->steps[inference->visits_on_push ? inference->step_count - 1
                                                    : review->facts[push].pop];
    struct search_stop stop = {push, visit->call, visit->event, visit->event};
    uint32_t head = UINT32_MAX;
    bool is_back = false, has_left = false;

    for (uint32_t event = review->candidate->began; event < visit->event; event++)
        if (line_at(review, event) != 0) {
            is_old[line_at(review, event)] = true;
            head = MIN(head, line_at(review, event));
        }
    for (uint32_t event = visit->event;
         event <= review->recording->calls[stop.call].last && !is_back && !has_left; event++) {
        const uint32_t line = line_at(review, event);

        is_back = line == head && event > visit->event;
        has_left = line != 0 && !is_old[line];
        if (line != 0 && !is_back)
            stop.test = event;
    }
    free(is_old);
    if ((is_back || inference->steps[push].outcome == OUTCOME_MARKED) &&
        inference->kind != SEARCH_LOOP && !has_unvisited_cell(review))
        stop.push = NO_STEP;
    return stop;
}

struct search_stop stop_find(struct search_review *review)
{
    if (review->inference->kind == SEARCH_RECURSIVE)
        return stop_of_recursion(review);
    if (call_was_cut_short(review->recording, review->candidate->call))
        return (struct search_stop){.push = NO_STEP};
    return stop_of_loop(review);
}
