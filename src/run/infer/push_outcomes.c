#include "run/infer/push_outcomes.h"

static void link_steps(struct search_on_maze *search)
{
    struct inference *const inference = search->inference;
    struct push_facts *const facts = search->facts;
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
static void mark_own_paths(struct search_on_maze *search, uint32_t root, uint32_t *counts)
{
    const struct search_step *const steps = search->inference->steps;
    struct push_facts *const facts = search->facts;

    for (uint32_t push = root; push != NO_STEP;) {
        const cell_id cell = cell_in_maze(search, steps[push].place);

        facts[push].is_on_own_path = counts[cell]++ > 0 && cell != NO_CELL;
        if (facts[push].last_child != NO_STEP) {
            push = facts[push].last_child;
            continue;
        }
        for (; push != NO_STEP; push = steps[push].from) {
            counts[cell_in_maze(search, steps[push].place)]--;
            if (facts[push].previous_sibling != NO_STEP)
                break;
        }
        if (push != NO_STEP)
            push = facts[push].previous_sibling;
    }
}

bool push_is_walled(const struct search_on_maze *search, uint32_t push)
{
    const struct maze *const maze = &search->inference->maze;
    const struct search_step *const step = &search->inference->steps[push];
    const cell_id cell = cell_in_maze(search, step->place);

    if (cell == NO_CELL || !maze_is_open(maze, cell))
        return cell != NO_CELL;
    if (step->from == NO_STEP)
        return false;

    const struct place from = search->inference->steps[step->from].place;

    return places_share_side(from, step->place) && cell_in_maze(search, from) != NO_CELL &&
           maze_has_wall(maze, cell, place_direction(step->place, from));
}

/*
 * A call on a cell that was visited before, which makes no calls, was rejected as marked. But if
 * marks are cleared again, and tested before the call, then it is a dead end that is visited anew.
 */
static bool revisits_dead_ends(const struct search_on_maze *search, uint32_t *expansions)
{
    const struct inference *const inference = search->inference;
    bool clears_marks = false;

    for (uint32_t i = 0; i < inference->step_count; i++) {
        if (inference->steps[i].action != SEARCH_PUSH)
            continue;
        if (push_is_expanded(search, i))
            clears_marks |= expansions[cell_in_maze(search, inference->steps[i].place)]++ > 0;
        else if (search->facts[i].is_on_own_path && search->facts[i].pop != NO_STEP)
            return false;
    }
    return clears_marks || inference->kind == SEARCH_LOOP;
}

static enum search_outcome outcome_of(const struct search_on_maze *search, uint32_t push,
                                      bool is_marked)
{
    if (push_is_expanded(search, push))
        return OUTCOME_WENT_ON;
    if (cell_in_maze(search, search->inference->steps[push].place) == NO_CELL)
        return OUTCOME_EDGE;
    if (push_is_walled(search, push))
        return OUTCOME_WALL;
    return is_marked ? OUTCOME_MARKED : OUTCOME_WENT_ON;
}

void push_outcomes_find(struct search_on_maze *search)
{
    struct inference *const inference = search->inference;
    const size_t size = maze_bytes(&inference->maze);
    uint32_t *const counts = search_allocate(search, size, sizeof *counts);
    bool *const is_visited = search_allocate(search, size, sizeof *is_visited);

    link_steps(search);
    for (uint32_t i = 0; i < inference->step_count && counts != NULL; i++)
        if (inference->steps[i].action == SEARCH_PUSH && inference->steps[i].from == NO_STEP)
            mark_own_paths(search, i, counts);

    const bool revisits = counts != NULL && revisits_dead_ends(search, counts);

    for (uint32_t i = 0; i < inference->step_count && is_visited != NULL; i++) {
        const struct search_step *const step = &inference->steps[i];
        const cell_id cell = cell_in_maze(search, step->place);

        if ((step->action == SEARCH_PUSH) != inference->visits_on_push)
            continue;
        inference->steps[step->push].outcome =
            outcome_of(search, step->push, is_visited[cell] && !revisits);
        is_visited[cell] |= inference->steps[step->push].outcome == OUTCOME_WENT_ON;
    }
    free(counts);
    free(is_visited);
}

void push_outcomes_finish(struct search_on_maze *search)
{
    struct inference *const inference = search->inference;
    bool *const is_counted = search_allocate(search, maze_bytes(&inference->maze), sizeof(bool));

    for (size_t i = 0; i < inference->step_count && is_counted != NULL; i++) {
        struct search_step *const step = &inference->steps[i];
        const cell_id cell = cell_in_maze(search, step->place);

        step->outcome = inference->steps[step->push].outcome;
        if (cell != NO_CELL && !is_counted[cell] &&
            (step->outcome == OUTCOME_WENT_ON || step->outcome == OUTCOME_GOAL)) {
            is_counted[cell] = true;
            inference->visited++;
        }
    }
    free(is_counted);
}

uint32_t last_visited_push(const struct search_on_maze *search)
{
    const struct inference *const inference = search->inference;
    const struct search_step *const last = &inference->steps[inference->step_count - 1];

    if (inference->visits_on_push)
        return last->action == SEARCH_PUSH ? last->push : last->from;
    return last->action == SEARCH_PUSH ? last->from : last->push;
}
