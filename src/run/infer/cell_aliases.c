#include "run/infer/cell_aliases.h"

#include <string.h>

#include "run/infer/source_text.h"

enum {
    SAMPLE_STEPS = 400,
    SAMPLE_EVENTS = 40 /* before a push, in which its cell is worked out and tested */
};

/* Beside the diagonal, one neighbour of a cell is another with its halves swapped. */
static bool tells_halves_apart(struct place place)
{
    return abs(place.row - place.col) > 1;
}

static void add_name(struct cell_aliases *list, const struct recording *recording,
                     uint32_t function, const struct access *first, const struct access *second)
{
    char halves[2][INFERRED_NAME_SIZE] = {"", ""};

    access_append_name(recording, first, halves[0], INFERRED_NAME_SIZE);
    access_append_name(recording, second, halves[1], INFERRED_NAME_SIZE);
    for (int i = 0; i < list->count; i++)
        if (list->names[i].function == function &&
            strcmp(list->names[i].halves[0], halves[0]) == 0 &&
            strcmp(list->names[i].halves[1], halves[1]) == 0)
            return;
    if (list->count == MOST_CELL_ALIASES)
        return;
    list->names[list->count].function = function;
    memcpy(list->names[list->count++].halves, halves, sizeof halves);
}

/* Adds the pairs of a call's own variables that hold a cell at an event. */
static void add_holders(struct cell_aliases *list, const struct recording *recording,
                        uint32_t event, struct place place)
{
    const struct call *const call = &recording->calls[recording->events[event].call];
    struct access_list variables;

    access_list_inside(&variables, recording, value_of_object(call->variables), event);
    for (int i = 0; i < variables.count; i++)
        for (int j = MAX(i - 1, 0); j < MIN(i + 2, variables.count); j++)
            if (variables.accesses[i].length <= 2 && access_list_has_pair(&variables, i, j) &&
                variables.values[i].number == place.row && variables.values[j].number == place.col)
                add_name(list, recording, call->function, &variables.accesses[i],
                         &variables.accesses[j]);
}

/* A push of a cell whose halves cannot be mistaken for each other, or NULL. */
static const struct search_step *find_sample(const struct candidate *candidate)
{
    for (size_t i = 1; i < MIN(candidate->step_count, SAMPLE_STEPS); i++)
        if (candidate->steps[i].action == SEARCH_PUSH &&
            tells_halves_apart(candidate->steps[i].place))
            return &candidate->steps[i];
    return NULL;
}

void cell_aliases_list(struct cell_aliases *list, const struct recording *recording,
                       const struct candidate *candidate)
{
    const struct search_step *const push = find_sample(candidate);

    list->count = 1;
    list->names[0].function = candidate->function;
    memcpy(list->names[0].halves, candidate->names, sizeof candidate->names);
    if (push == NULL || candidate->width != 0)
        return;

    /* A recursive call may test its cell once it has begun. */
    const uint32_t end =
        push + 1 < candidate->steps + candidate->step_count && candidate->origin == ORIGIN_RECURSION
            ? MIN(push[1].event, push->event + SAMPLE_EVENTS)
            : push->event;

    for (uint32_t event = push->event - MIN(push->event - candidate->steps[0].event, SAMPLE_EVENTS);
         event < end; event++)
        if (event + 1 == push->event || recording->events[event].kind == RUN_RETURN)
            add_holders(list, recording, event, push->place);
}

int cell_aliases_count_subscripts(const struct cell_aliases *list,
                                  const struct recording *recording, const char *grid, int row)
{
    int count = 0;

    for (int i = 0; i < list->count; i++)
        count += source_count_subscripts(recording, list->names[i].function, grid,
                                         list->names[i].halves[row], list->names[i].halves[!row]);
    return count;
}
