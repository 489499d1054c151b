#include "homework/playback_result.h"

#include "homework/trace_compare.h"

enum {
    TELLING_STEPS = 4 /* a hint must explain so many more steps, or the whole answer */
};

static int64_t moves_of(const struct scene *scene)
{
    if (scene->now.outcome != OUTCOME_SOLVED)
        return -1;
    if (playback_of(scene)->part.form != FORM_TRACE)
        return (int64_t)scene->now.walked;
    return algorithm_has_trail(scene_algorithm(scene)) ? playback_state(scene)->fewest_moves
                                                       : moves_to_goal(scene);
}

static bool play_as(struct playback_result *result, const struct maze *maze,
                    const struct playback *playback, const struct algorithm *algorithm,
                    struct failure *failure)
{
    const struct run_options options = {.algorithm = algorithm, .input = playback};
    const bool is_trace = playback->part.form == FORM_TRACE;
    struct scene scene;

    if (!scene_open(&scene, maze, &options, failure))
        return false;

    const bool ok = scene_advance(&scene, UINT64_MAX, failure);
    const struct playback_state state = *playback_state(&scene);
    *result = (struct playback_result){.algorithm = algorithm,
                                       .state = state,
                                       .moves = moves_of(&scene),
                                       .revisits = !is_trace && scene_pops(&scene) > 0};
    if (state.fault != FAULT_NONE)
        playback_explain(&scene, result->why, sizeof result->why);
    if (state.fault != FAULT_NONE && state.fault < FAULT_NOT_GOAL)
        result->step = (is_trace ? state.next : scene.now.walked) + 1;
    scene_close(&scene);
    return ok;
}

static bool play(struct playback_result *best, const struct maze *maze,
                 const struct playback *playback, struct failure *failure)
{
    static const struct algorithm *const others[] = {&stack_replay, &queue_replay, &astar_replay,
                                                     &greedy_replay};
    struct playback_result result;

    if (playback->part.form != FORM_TRACE)
        return play_as(best, maze, playback, &path_replay, failure);
    if (playback->discipline != NULL)
        return play_as(best, maze, playback, playback->discipline, failure);
    if (!play_as(best, maze, playback, &calls_replay, failure))
        return false;
    for (size_t i = 0; i < COUNT_OF(others) && best->state.fault != FAULT_NONE; i++) {
        if (!play_as(&result, maze, playback, others[i], failure))
            return false;
        if (result.state.fault == FAULT_NONE || result.state.next > best->state.next)
            *best = result;
    }
    return true;
}

/* Cells are reversed if they begin at a goal, and moves if only so do they make a path. */
static bool try_reversed(struct playback_result *result, const struct maze *maze,
                         struct playback *playback, struct failure *failure)
{
    const bool is_cells = playback->part.form == FORM_CELLS;
    struct playback_result reversed;

    if (is_cells &&
        (playback->part.count < 2 || !is_goal_place(maze, playback_step(playback, 0).place)))
        return true;
    playback->conventions = CONVENTION_REVERSED | (is_cells ? 0 : CONVENTION_OPPOSITE);
    if (!play(&reversed, maze, playback, failure))
        return false;
    if (reversed.state.fault == FAULT_NONE ||
        (is_cells && reversed.state.next > result->state.next))
        *result = reversed;
    else
        playback->conventions = 0;
    return true;
}

#define FORM_BIT(form) (1U << (form))
#define PLACES (FORM_BIT(FORM_CELLS) | FORM_BIT(FORM_TRACE))

static const struct {
    unsigned conventions, forms;
    const char *hint;
} usual_mistakes[] = {
    {CONVENTION_REVERSED, FORM_BIT(FORM_MOVES),
     "the moves seem to be printed backwards, last first"},
    {CONVENTION_SWAPPED, PLACES, "rows and columns seem swapped"},
    {CONVENTION_FROM_ONE, PLACES, "rows and columns seem counted from 1, not from 0"},
    {CONVENTION_SWAPPED | CONVENTION_FROM_ONE, PLACES,
     "rows and columns seem swapped and counted from 1"},
    {CONVENTION_REVERSED | CONVENTION_SWAPPED, FORM_BIT(FORM_CELLS),
     "it seems to run from goal to start, with rows and columns swapped"},
    {CONVENTION_REVERSED | CONVENTION_FROM_ONE, FORM_BIT(FORM_CELLS),
     "it seems to run from goal to start, and to be counted from 1"},
    {CONVENTION_REVERSED, FORM_BIT(FORM_CELLS), "it seems to run backwards, to the start"},
};

static bool find_hint(const struct playback_result *as_printed, const struct maze *maze,
                      struct playback *playback, struct failure *failure)
{
    size_t steps_to_beat = 2 * (size_t)as_printed->state.next + TELLING_STEPS - 1;
    struct playback other = *playback;
    struct playback_result result = *as_printed;

    for (size_t i = 0; i < COUNT_OF(usual_mistakes) && result.state.fault != FAULT_NONE; i++) {
        if (!(usual_mistakes[i].forms & FORM_BIT(playback->part.form)))
            continue;
        other.conventions = usual_mistakes[i].conventions;
        if (!play(&result, maze, &other, failure))
            return false;
        if (result.state.fault == FAULT_NONE ||
            (result.state.next > steps_to_beat && playback->part.form != FORM_MOVES)) {
            playback->hint = usual_mistakes[i].hint;
            steps_to_beat = result.state.next;
        }
    }
    return true;
}

bool playback_play(struct playback_result *result, const struct maze *maze,
                   struct playback *playback, struct failure *failure)
{
    const bool is_route = playback->part.form == FORM_CELLS || playback->part.form == FORM_MOVES;

    if (!play(result, maze, playback, failure))
        return false;
    if (is_route && result->state.fault != FAULT_NONE &&
        !try_reversed(result, maze, playback, failure))
        return false;
    return find_hint(result, maze, playback, failure);
}
