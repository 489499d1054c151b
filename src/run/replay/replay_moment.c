#include "run/replay/replay_moment.h"

#include "explain/list_lines.h"

struct replay_moment replay_moment_at(const struct scene *scene, int substep)
{
    const struct program_replay *const replay = program_replay_of(scene);
    const uint64_t step = scene->now.steps;
    const uint32_t index = program_replay_event(replay, (struct replay_position){step, substep});
    const bool is_own_event = index == replay->step_events[step];

    return (struct replay_moment){
        .replay = replay,
        .recording = replay->recording,
        .scene = scene,
        .index = index,
        .event = &replay->recording->events[index],
        .step = is_own_event ? program_replay_search_step(replay, step) : NULL,
        .finding = program_replay_finding(replay, (struct replay_position){step, substep}),
        .is_beginning = step == 0 && is_own_event,
        .is_end = step == replay->last_step,
    };
}

int64_t replay_moment_depth(const struct replay_moment *moment)
{
    if (moment->is_beginning)
        return 0;
    return moment->recording->calls[moment->event->call].depth + 1;
}

uint32_t replay_moment_call(const struct replay_moment *moment, int64_t rank, uint32_t *line)
{
    const struct call *const calls = moment->recording->calls;
    uint32_t call = moment->event->call;

    for (*line = moment->event->line; rank > 0; rank--) {
        *line = calls[call].caller_line;
        call = calls[call].caller;
    }
    return call;
}

enum marker replay_moment_marker(const struct replay_moment *moment)
{
    if (moment->event->kind == RUN_CALL)
        return MARKER_CALLED;
    if (moment->event->kind != RUN_RETURN || moment->is_end)
        return MARKER_TOP;
    if (moment->step != NULL && moment->step->action == SEARCH_RETURN)
        return MARKER_SUCCEEDED;
    return MARKER_POPPED;
}

/* A loop's step is told from the loop, even if it is made within a method of the frontier. */
int64_t replay_moment_rank_to_show(const struct replay_moment *moment, int64_t selected)
{
    const int64_t depth = replay_moment_depth(moment);

    if (selected != NO_SELECTION)
        return MIN(selected, depth - 1);
    if (moment->step == NULL)
        return 0;
    return MAX(depth - 1 - moment->recording->calls[moment->step->call].depth, 0);
}
