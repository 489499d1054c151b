#include "run/infer/return_values.h"

#include <string.h>

#include "run/infer/source_text.h"
#include "run/record/history.h"

enum {
    HUGE_RESULT = 9999, /* a distance that stands for "no way" */
    MOST_GOALS = 3      /* if more inner cells succeed by themselves, the result is a count */
};

enum result_class {
    RESULT_NOTHING, /* None, an empty list, or no result at all */
    RESULT_FALSE,
    RESULT_TRUE,
    RESULT_ZERO,
    RESULT_POSITIVE,
    RESULT_EXTREME, /* negative, or huge */
    RESULT_SOMETHING,
    RESULT_CLASSES
};

static enum result_class class_of_number(double number)
{
    if (number < 0 || number >= HUGE_RESULT)
        return RESULT_EXTREME;
    return number == 0 ? RESULT_ZERO : RESULT_POSITIVE;
}

/* A tuple such as (found, path) is known by its flag, or else by its first item. */
static struct value telling_part(const struct recording *recording, struct value result,
                                 uint32_t event)
{
    const struct object *const object = recording_object(recording, result);

    if (object == NULL || object->form != FORM_TUPLE || object->first_length == 0)
        return result;
    for (uint32_t i = 0; i < object->first_length; i++)
        if (history_entry(recording, result, event, i).value.kind == VALUE_BOOLEAN)
            return history_entry(recording, result, event, i).value;

    const struct value first = history_entry(recording, result, event, 0).value;

    return first.kind == VALUE_INTEGER && first.number >= 0 ? result : first;
}

static enum result_class class_of_call(const struct recording *recording, uint32_t call)
{
    const struct call *const made = &recording->calls[call];
    const struct value result = telling_part(recording, made->result, made->last);
    const char *const text = recording_text(recording, result);

    if (made->end != CALL_RETURNED)
        return RESULT_NOTHING;
    switch (result.kind) {
    case VALUE_BOOLEAN:
        return result.number ? RESULT_TRUE : RESULT_FALSE;
    case VALUE_INTEGER:
    case VALUE_CHARACTER:
        return class_of_number(result.number);
    case VALUE_NUMBER:
        return class_of_number(strtod(text, NULL));
    case VALUE_OBJECT:
        return history_length(recording, result, made->last) > 0 ? RESULT_SOMETHING
                                                                 : RESULT_NOTHING;
    default:
        return text[0] != '\0' ? RESULT_SOMETHING : RESULT_NOTHING;
    }
}

/* What a call returns on a wall or a marked cell is failure. So, usually, are some other values. */
static void find_failures(const struct search_on_maze *search, bool fails[RESULT_CLASSES])
{
    const struct inference *const inference = search->inference;
    bool occurs[RESULT_CLASSES] = {false};
    bool has_rejections = false;

    for (uint32_t i = 0; i < inference->step_count; i++) {
        const struct search_step *const step = &inference->steps[i];

        if (step->action != SEARCH_PUSH || search->facts[i].pop == NO_STEP)
            continue;

        const enum result_class class = class_of_call(search->recording, step->call);
        const bool is_rejected = step->outcome == OUTCOME_WALL || search->facts[i].is_on_own_path;

        occurs[class] = true;

        /* Once a goal is found, a program may return success from every call. */
        if (is_rejected && !push_is_expanded(search, i) && !has_rejections)
            has_rejections = fails[class] = true;
    }
    fails[RESULT_FALSE] = !fails[RESULT_TRUE];
    fails[RESULT_ZERO] |= !has_rejections && !occurs[RESULT_EXTREME];
    fails[RESULT_ZERO] |= fails[RESULT_NOTHING];
    fails[RESULT_EXTREME] |= !fails[RESULT_ZERO];
    fails[RESULT_NOTHING] = true;
}

static bool has_successful_child(const struct search_on_maze *search, uint32_t push)
{
    for (uint32_t child = search->facts[push].last_child; child != NO_STEP;
         child = search->facts[child].previous_sibling)
        if (search->facts[child].succeeded)
            return true;
    return false;
}

static bool is_on_rim(const struct maze *maze, struct place place)
{
    return place.row <= 0 || place.col <= 0 || place.row >= maze->rows - 1 ||
           place.col >= maze->cols - 1;
}

void return_values_judge(struct search_on_maze *search)
{
    const struct inference *const inference = search->inference;
    bool fails[RESULT_CLASSES] = {false};
    struct place latest = {0, 0};
    int inner_goals = 0, origins = 0;
    bool has_failures = false;

    find_failures(search, fails);
    for (uint32_t i = 0; i < inference->step_count; i++) {
        const struct search_step *const step = &inference->steps[i];

        if (step->action == SEARCH_PUSH)
            continue;

        const enum result_class class = class_of_call(search->recording, step->call);
        const bool is_flag = class == RESULT_TRUE || class == RESULT_FALSE;
        const bool is_relayed = has_successful_child(search, step->push);

        search->has_results |= is_flag;
        has_failures |= fails[class];
        if (fails[class] || (!is_relayed && inference->steps[step->push].outcome == OUTCOME_MARKED))
            continue;
        search->has_results = search->facts[step->push].succeeded = true;
        if (is_relayed)
            continue;
        if (search->first_success == NO_STEP)
            search->first_success = step->push;
        inner_goals += !is_flag && !same_place(step->place, latest) &&
                       !is_on_rim(&inference->maze, step->place);
        origins += origins == 0 || !same_place(step->place, latest);
        latest = step->place;
    }

    if (search->first_success == NO_STEP &&
        source_discards_result(search->recording, search->candidate->call))
        search->has_results = false;

    /* A function that never fails is building something, such as a tree. */
    if (inner_goals > MOST_GOALS || (origins > 1 && !has_failures)) {
        search->has_results = false;
        search->first_success = NO_STEP;
    }
}
