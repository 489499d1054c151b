#include "homework/judge.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "homework/trace_compare.h"
#include "solvers/solvers.h"

enum {
    TELLING_STEPS = 4 /* a slip is named if it explains so many more steps, or the whole answer */
};

/* How far a playback gets under the rules. */
struct trial {
    const struct algorithm *algorithm;
    enum fault fault;
    size_t played;
    int64_t moves;
    uint64_t step;
    bool revisits;
    char why[SENTENCE_SIZE];
};

bool assignment_set(struct assignment *assignment, const struct maze *maze, struct failure *failure)
{
    struct scene scene;

    if (!scene_open(&scene, maze, &(struct run_options){.algorithm = &bfs_solver}, failure))
        return false;

    const bool ok = scene_advance(&scene, UINT64_MAX, failure);
    *assignment =
        (struct assignment){.maze = maze, .facts = {moves_to_goal(&scene), scene.now.visited}};
    scene_close(&scene);
    return ok;
}

static int64_t moves_of(const struct scene *scene)
{
    const struct playback *const playback = playback_of(scene);

    if (scene->now.outcome != OUTCOME_SOLVED)
        return -1;
    if (playback->part.form == FORM_DRAWING)
        return (int64_t)playback->answer->drawn_moves;
    if (playback->part.form != FORM_TRACE)
        return (int64_t)scene->now.walked;
    return algorithm_has_trail(scene_algorithm(scene)) ? playback_state(scene)->fewest_moves
                                                       : moves_to_goal(scene);
}

static bool play_as(struct trial *trial, const struct maze *maze, const struct playback *playback,
                    const struct algorithm *algorithm, struct failure *failure)
{
    const struct run_options options = {.algorithm = algorithm, .input = playback};
    const bool is_trace = playback->part.form == FORM_TRACE;
    struct scene scene;

    if (!scene_open(&scene, maze, &options, failure))
        return false;

    const bool ok = scene_advance(&scene, UINT64_MAX, failure);
    *trial = (struct trial){.algorithm = algorithm,
                            .fault = playback_state(&scene)->fault,
                            .played = playback_state(&scene)->next,
                            .moves = moves_of(&scene),
                            .revisits = !is_trace && scene_pops(&scene) > 0};
    if (trial->fault != FAULT_NONE)
        playback_explain(&scene, trial->why, sizeof trial->why);
    if (trial->fault != FAULT_NONE && trial->fault < FAULT_NOT_GOAL)
        trial->step = (is_trace ? trial->played : scene.now.walked) + 1;
    scene_close(&scene);
    return ok;
}

/* A trace is taken to have the discipline under which it gets furthest. */
static bool play(struct trial *best, const struct assignment *assignment,
                 const struct playback *playback, struct failure *failure)
{
    const bool wants_queue =
        assignment->solver != NULL && assignment->solver->algorithm->list == LIST_QUEUE;
    const struct algorithm *const others[] = {wants_queue ? &queue_replay : &stack_replay,
                                              wants_queue ? &stack_replay : &queue_replay};
    struct trial trial;

    if (playback->part.form != FORM_TRACE)
        return play_as(best, assignment->maze, playback, &path_replay, failure);
    if (!play_as(best, assignment->maze, playback, &calls_replay, failure))
        return false;
    for (size_t i = 0; i < COUNT_OF(others) && best->fault != FAULT_NONE; i++) {
        if (!play_as(&trial, assignment->maze, playback, others[i], failure))
            return false;
        if (trial.fault == FAULT_NONE || trial.played > best->played)
            *best = trial;
    }
    return true;
}

#define FORM_BIT(form) (1U << (form))
#define PLACES (FORM_BIT(FORM_CELLS) | FORM_BIT(FORM_TRACE))

static const struct {
    unsigned slips, forms;
    const char *hint;
} usual_slips[] = {
    {SLIP_REVERSED, FORM_BIT(FORM_CELLS), "it seems to be printed backwards, from goal to start"},
    {SLIP_REVERSED, FORM_BIT(FORM_MOVES), "the moves seem to be printed backwards, last first"},
    {SLIP_REVERSED | SLIP_OPPOSITE, FORM_BIT(FORM_MOVES),
     "the moves seem to lead backwards, from goal to start"},
    {SLIP_SWAPPED, PLACES, "rows and columns seem swapped"},
    {SLIP_FROM_ONE, PLACES, "rows and columns seem counted from 1, not from 0"},
    {SLIP_SWAPPED | SLIP_FROM_ONE, PLACES, "rows and columns seem swapped and counted from 1"},
    {SLIP_REVERSED | SLIP_SWAPPED, FORM_BIT(FORM_CELLS),
     "it seems to be printed backwards, with rows and columns swapped"},
    {SLIP_REVERSED | SLIP_FROM_ONE, FORM_BIT(FORM_CELLS),
     "it seems to be printed backwards, and counted from 1"},
};

static bool find_hint(struct playback *playback, const struct assignment *assignment,
                      const struct trial *as_printed, struct failure *failure)
{
    size_t to_substep = 2 * as_printed->played + TELLING_STEPS - 1;
    struct playback misread = *playback;
    struct trial trial = {.fault = FAULT_NOT_START};

    for (size_t i = 0; i < COUNT_OF(usual_slips) && trial.fault != FAULT_NONE; i++) {
        if (!(usual_slips[i].forms & FORM_BIT(playback->part.form)))
            continue;
        misread.slips = usual_slips[i].slips;
        if (!play(&trial, assignment, &misread, failure))
            return false;
        if (trial.fault == FAULT_NONE ||
            (trial.played > to_substep && playback->part.form != FORM_MOVES)) {
            playback->hint = usual_slips[i].hint;
            to_substep = trial.played;
        }
    }
    return true;
}

static void condemn(struct verdict *verdict, uint64_t step, const char *why)
{
    verdict->grade = GRADE_WRONG;
    verdict->step = step;
    verdict->why[0] = '\0';
    if (step > 0)
        snprintf(verdict->why, sizeof verdict->why, "step %" PRIu64 ": ", step);
    text_append(verdict->why, sizeof verdict->why, "%s", why);
    if (verdict->playback.hint != NULL)
        text_append(verdict->why, sizeof verdict->why, "; %s", verdict->playback.hint);
}

/* Follows what `why` says of the answer's form with what it found. */
static void approve(struct verdict *verdict, const struct assignment *assignment, int64_t moves)
{
    const int64_t shortest = assignment->facts.shortest;
    char *const why = verdict->why;

    verdict->moves = moves;
    if (moves < 0) {
        text_append(why, sizeof verdict->why, "there is no path");
        return;
    }
    text_append(why, sizeof verdict->why, "a %spath of %" PRId64 " move%s",
                moves == shortest ? "shortest " : "", moves, text_plural((uint64_t)moves));
    if (moves == shortest)
        return;
    text_append(why, sizeof verdict->why, "%s the shortest has %" PRId64,
                assignment->wants_shortest ? ", but" : ";", shortest);
    if (assignment->wants_shortest)
        verdict->grade = GRADE_WRONG;
}

static void approve_comparison(struct verdict *verdict, const struct assignment *assignment,
                               const struct trace_comparison *comparison,
                               const struct run_options *solver)
{
    snprintf(verdict->why, sizeof verdict->why, "the trace of %s: ", solver->algorithm->name);
    verdict->options = *solver;
    if (comparison->outcome == OUTCOME_SOLVED || comparison->outcome == OUTCOME_NO_PATH)
        approve(verdict, assignment, comparison->moves);
    else
        text_append(verdict->why, sizeof verdict->why, "its outcome is %s",
                    outcome_words(comparison->outcome));
}

/* Settles the verdict if the trace is one solver's, or if it should have been. */
static bool judge_comparison(struct verdict *verdict, const struct assignment *assignment,
                             const struct trial *trial, bool *is_settled, struct failure *failure)
{
    struct run_options solver;
    struct trace_comparison comparison;

    if (assignment->solver == NULL) {
        if (!trace_find_solver(&comparison, assignment->maze, &verdict->playback, &solver, failure))
            return false;
    } else {
        solver = *assignment->solver;
        if (!trace_compare(&comparison, assignment->maze, &verdict->playback, &solver, failure))
            return false;
    }
    *is_settled = comparison.is_same;
    if (comparison.is_same) {
        approve_comparison(verdict, assignment, &comparison, &solver);
    } else if (assignment->solver != NULL && comparison.step != trial->step) {
        *is_settled = true; /* an illegal step that is also the first to differ is named as such */
        condemn(verdict, comparison.step, comparison.why);
    }
    return true;
}

static struct playback make_playback(const struct assignment *assignment,
                                     const struct answer *answer, struct answer_part part)
{
    struct playback playback = {.answer = answer, .part = part, .facts = assignment->facts};

    for (size_t i = 0; part.form == FORM_TRACE && i < part.count; i++)
        if (playback_step(&playback, i).kind == STEP_PUSH)
            playback.pushes_end = i + 1;
    return playback;
}

static bool judge_part(struct verdict *verdict, const struct assignment *assignment,
                       const struct answer *answer, struct answer_part part,
                       struct failure *failure)
{
    const bool is_trace = part.form == FORM_TRACE;
    struct trial trial;
    bool is_settled = false;

    *verdict = (struct verdict){.moves = -1, .playback = make_playback(assignment, answer, part)};
    if (!play(&trial, assignment, &verdict->playback, failure))
        return false;
    verdict->options.algorithm = trial.algorithm;
    if (trial.fault != FAULT_NONE && !answer_is_cut(answer) &&
        !find_hint(&verdict->playback, assignment, &trial, failure))
        return false;
    if (is_trace && !answer_is_cut(answer) &&
        (assignment->solver != NULL || trial.fault != FAULT_NONE) &&
        !judge_comparison(verdict, assignment, &trial, &is_settled, failure))
        return false;
    if (is_settled)
        return true;
    if (trial.fault != FAULT_NONE) {

        condemn(verdict, trial.step, trial.why);
        return true;
    }
    if (is_trace)
        snprintf(verdict->why, sizeof verdict->why, "a trace of %s: ", trial.algorithm->title);
    approve(verdict, assignment, trial.moves);
    if (trial.revisits)
        text_append(verdict->why, sizeof verdict->why, "; it visits a cell twice");
    if (assignment->solver != NULL && answer->parts[0].form != FORM_TRACE)
        text_append(verdict->why, sizeof verdict->why, "; it has no trace to hold against %s",
                    assignment->solver->algorithm->name);
    return true;
}

/* Names what stopped the reading, and then any wrong step before it. */
static void report_stop(struct verdict *verdict, const struct failure *stop)
{
    char why[sizeof verdict->why] = "";

    if (stop->line > 0)
        snprintf(why, sizeof why, "line %ld: ", stop->line);
    text_append(why, sizeof why, "%s", stop->cause);
    if (verdict->step > 0)
        text_append(why, sizeof why, "; %s", verdict->why);
    memcpy(verdict->why, why, sizeof why);
    verdict->grade = GRADE_GARBLED;
}

bool judge_answer(struct verdict *verdict, const struct assignment *assignment,
                  const struct answer *answer, struct failure *failure)
{
    *verdict = (struct verdict){
        .grade = GRADE_GARBLED,
        .moves = -1,
        .why = "no answer was found: no cells, moves, drawing, trace or \"no path\"",
    };
    for (size_t i = 0; i < answer->part_count && (i == 0 || verdict->grade == GRADE_RIGHT); i++) {
        struct verdict of_part;

        if (!judge_part(&of_part, assignment, answer, answer->parts[i], failure))
            return false;
        if (i == 0 || of_part.grade != GRADE_RIGHT)
            *verdict = of_part;
    }

    const bool was_meant_to_fail = verdict->moves < 0 && assignment->solver != NULL;
    if (answer_is_cut(answer))
        report_stop(verdict, &answer->stop);
    else if (answer->gives_up &&
             (answer->part_count == 0 || (verdict->grade == GRADE_RIGHT && !was_meant_to_fail)))
        condemn(verdict, 0, "the answer says that its solver ended without a result");
    return true;
}
