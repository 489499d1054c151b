#include "run/infer/outcomes.h"

static void link_steps(struct search_review *review)
{
    struct inference *const inference = review->inference;
    struct push_facts *const facts = review->facts;
    uint64_t waiting = 0;

    for (uint32_t i = 0; i < inference->step_count; i++) {
        const struct search_step *const step = &inference->steps[i];

        facts[i] = (struct push_facts){NO_STEP, NO_STEP, NO_STEP, false, false};
        if (step->action != SEARCH_PUSH) {
            facts[step->push].pop = i;
            waiting--;
            continue;
        }
        waiting++;
        inference->peak = MAX(inference->peak, waiting);
        if (step->from != NO_STEP) {
            facts[i].previous_sibling = facts[step->from].last_child;
            facts[step->from].last_child = i;
        }
    }
}

/* Walks the tree of pushes below a root, counting how often each cell is on the way down. */
static void mark_own_paths(struct search_review *review, uint32_t root, uint32_t *counts)
{
    const struct search_step *const steps = review->inference->steps;
    struct push_facts *const facts = review->facts;

    for (uint32_t push = root; push != NO_STEP;) {
        const cell_id cell = review_cell(review, steps[push].place);

        facts[push].is_on_own_path = counts[cell]++ > 0 && cell != NO_CELL;
        if (facts[push].last_child != NO_STEP) {
            push = facts[push].last_child;
            continue;
        }
        for (; push != NO_STEP; push = steps[push].from) {
            counts[review_cell(review, steps[push].place)]--;
            if (facts[push].previous_sibling != NO_STEP)
                break;
        }
        if (push != NO_STEP)
            push = facts[push].previous_sibling;
    }
}

bool outcomes_is_walled(const struct search_review *review, uint32_t push)
{
    const struct maze *const maze = &review->inference->maze;
    const struct search_step *const step = &review->inference->steps[push];
    const cell_id cell = review_cell(review, step->place);

    if (cell == NO_CELL || !maze_is_open(maze, cell))
        return cell != NO_CELL;
    if (step->from == NO_STEP)
        return false;

    const struct place from = review->inference->steps[step->from].place;

    return places_share_side(from, step->place) && review_cell(review, from) != NO_CELL &&
           maze_has_wall(maze, cell, place_direction(step->place, from));
}

/*
 * A call on a cell that was visited before, which makes no calls, was rejected as marked. But if
 * marks are cleared again, and tested before the call, then it is a dead end that is visited anew.
 */
static bool revisits_dead_ends(const struct search_review *review, uint32_t *expansions)
{
    const struct inference *const inference = review->inference;
    bool clears_marks = false;

    for (uint32_t i = 0; i < inference->step_count; i++) {
        if (inference->steps[i].action != SEARCH_PUSH)
            continue;
        if (review_is_expanded(review, i))
            clears_marks |= expansions[review_cell(review, inference->steps[i].place)]++ > 0;
        else if (review->facts[i].is_on_own_path && review->facts[i].pop != NO_STEP)
            return false;
    }
    return clears_marks || inference->kind == SEARCH_LOOP;
}

static enum search_outcome outcome_of(const struct search_review *review, uint32_t push,
                                      bool is_marked)
{
    if (review_is_expanded(review, push))
        return OUTCOME_WENT_ON;
    if (review_cell(review, review->inference->steps[push].place) == NO_CELL)
        return OUTCOME_EDGE;
    if (outcomes_is_walled(review, push))
        return OUTCOME_WALL;
    return is_marked ? OUTCOME_MARKED : OUTCOME_WENT_ON;
}

void outcomes_find(struct search_review *review)
{
    struct inference *const inference = review->inference;
    const size_t size = maze_bytes(&inference->maze);
    uint32_t *const counts = review_allocate(review, size, sizeof *counts);
    bool *const is_visited = review_allocate(review, size, sizeof *is_visited);

    link_steps(review);
    for (uint32_t i = 0; i < inference->step_count && counts != NULL; i++)
        if (inference->steps[i].action == SEARCH_PUSH && inference->steps[i].from == NO_STEP)
            mark_own_paths(review, i, counts);

    const bool revisits = counts != NULL && revisits_dead_ends(review, counts);

    for (uint32_t i = 0; i < inference->step_count && is_visited != NULL; i++) {
        const struct search_step *const step = &inference->steps[i];
        const cell_id cell = review_cell(review, step->place);

        if ((step->action == SEARCH_PUSH) != inference->visits_on_push)
            continue;
        inference->steps[step->push].outcome =
            outcome_of(review, step->push, is_visited[cell] && !revisits);
        is_visited[cell] |= inference->steps[step->push].outcome == OUTCOME_WENT_ON;
    }
    free(counts);
    free(is_visited);
}

void outcomes_finish(struct search_review *review)
{
    struct inference *const inference = review->inference;
    bool *const is_counted = review_allocate(review, maze_bytes(&inference->maze), sizeof(bool));

    for (size_t i = 0; i < inference->step_count && is_counted != NULL; i++) {
        struct search_step *const step = &inference->steps[i];
        const cell_id cell = review_cell(review, step->place);

        step->outcome = inference->steps[step->push].outcome;
        if (cell != NO_CELL && !is_counted[cell] &&
            (step->outcome == OUTCOME_WENT_ON || step->outcome == OUTCOME_GOAL)) {
            is_counted[cell] = true;
            inference->visited++;
        }
    }
    free(is_counted);
}

uint32_t outcomes_last_visit(const struct search_review *review)
{
    const struct inference *const inference = review->inference;
    const struct search_step *const last = &inference->steps[inference->step_count - 1];

    if (inference->visits_on_push)
        return last->action == SEARCH_PUSH ? last->push : last->from;
    return last->action == SEARCH_PUSH ? last->from : last->push;
}
