/* Tells what the recursive solver's calls are doing. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "solvers/recursive.h"

static struct phrase call_name(const struct scene *scene, cell_id cell)
{
    struct phrase name;

    snprintf(name.text, sizeof name.text, "solve(%s)", cell_name(&scene->maze, cell).text);
    return name;
}

/* For a cell that is on the stack. Searches the shorter side, as the stack may be millions deep. */
static bool is_below_frame(const struct scene *scene, size_t frame, cell_id cell)
{
    const bool search_below = frame < scene_size(scene) / 2;

    for (size_t i = search_below ? 0 : frame; i < (search_below ? frame : scene_size(scene)); i++)
        if (entry_cell(scene_entry(scene, i)) == cell)
            return search_below;
    return !search_below;
}

/* Of the ways that the frame for `cell` has finished with, those on which it made a call. */
static unsigned ways_called(const struct scene *scene, size_t frame, cell_id cell, unsigned tried)
{
    const struct run_options *const options = &scene->plan->options;
    unsigned called = maze_ways(&scene->maze, cell) & tried;

    for (enum direction side = NORTH; side <= WEST && options->bug != BUG_NO_MARK; side++) {
        const cell_id next = scene_next(scene, cell, side);
        const enum cell_state state = scene_state(scene, next);

        if (!(called & way(side)) ||
            (maze_is_goal(&scene->maze, next) && options->bug != BUG_NO_GOAL_CHECK))
            continue;
        if (options->unmark ? state != STATE_CLOSED && is_below_frame(scene, frame, next)
                            : !scene_is_child(scene, cell, side))
            called &= ~way(side);
    }
    return called;
}

static const char *verdict(const struct scene *scene, cell_id cell, enum direction side,
                           unsigned called)
{
    static const char *const obstacles[] = {"wall", "edge", "seen"};

    if (!(called & way(side)))
        return obstacles[obstacle_toward(scene, cell, side)];
    if (scene->plan->options.all)
        return "done";
    return scene_state(scene, scene_next(scene, cell, side)) == STATE_ON_PATH &&
                   maze_is_goal(&scene->maze, scene_next(scene, cell, side))
               ? "true"
               : "false";
}

static bool is_at_goal(const struct scene *scene, cell_id cell)
{
    return maze_is_goal(&scene->maze, cell) && scene->plan->options.bug != BUG_NO_GOAL_CHECK;
}

/* The first `brief` ways that failed are told as a mere "no". */
static void describe_frame(const struct scene *scene, size_t index, const struct substep *substep,
                           int brief, char text[SENTENCE_SIZE])
{
    const cell_id cell = entry_cell(scene_entry(scene, index));
    const enum direction heading = entry_direction(scene_entry(scene, index));
    const bool has_callee = index + 1 < scene_size(scene);
    const enum direction callee = entry_direction(scene_entry(scene, index + has_callee));
    const unsigned untried =
        has_callee ? scene->plan->order.after[heading][callee] | way(callee) : substep->untried;
    const unsigned called = ways_called(scene, index, cell, ALL_WAYS & ~untried);
    const char *const pending = !has_callee                       ? "?"
                                : index + 1 >= scene_depth(scene) ? "true"
                                                                  : "waits";

    snprintf(text, SENTENCE_SIZE, "%s %s", call_name(scene, cell).text,
             is_at_goal(scene, cell) ? " a goal" : "");
    for (int rank = 0; rank < DIRECTIONS && !is_at_goal(scene, cell); rank++) {
        const enum direction side = scene->plan->order.sequence[heading][rank];

        text_append(text, SENTENCE_SIZE, " %c:%s", direction_letter(side),
                    untried & way(side) ? pending
                    : rank < brief      ? "no"
                                        : verdict(scene, cell, side, called));
        if (untried & way(side))
            return;
    }
}

/* The last way is the one that matters, so the earlier ones give up their room first. */
void recursive_describe(const struct scene *scene, size_t index, const struct substep *substep,
                        char *text, size_t size)
{
    char whole[SENTENCE_SIZE];
    int brief = 0;

    do
        describe_frame(scene, index, substep, brief++, whole);
    while (strlen(whole) >= size && brief < DIRECTIONS);
    if (strlen(whole) >= size &&
        strlen(call_name(scene, scene->now.here).text) + sizeof " W:waits" < size)
        snprintf(text, size, "%.*s%s", (int)strcspn(whole, " "), whole, strrchr(whole, ' '));
    else
        snprintf(text, size, "%s", whole);
}

/* The ways that the newest call looked at in vain before this one, since its last call. */
static struct phrase failures_before(const struct scene *scene, size_t frame, enum direction side)
{
    const list_entry at = scene_entry(scene, frame);
    const unsigned earlier = ways_just_before(scene, entry_direction(at), side, 0);

    return obstacles_phrase(scene, at,
                            ways_just_before(scene, entry_direction(at), side,
                                             ways_called(scene, frame, entry_cell(at), earlier)));
}

static void tell_call(const struct scene *scene, struct narration *narration)
{
    const struct event *const event = &scene->now.last;
    const struct phrase callee = call_name(scene, event->cell);
    struct substep *substep;

    if (scene_size(scene) == 1) {
        substep = narration_add(narration, LINE_ENTER, "the first call is %s, on the start.",
                                callee.text);
    } else {
        const size_t frame = scene_size(scene) - 2;
        const struct phrase failures = failures_before(scene, frame, event->direction);

        substep = narration_add(narration, LINE_ENTER, "%s%s%s goes %s: it calls %s and waits.",
                                failures.text, failures.text[0] != '\0' ? ". So " : "",
                                call_name(scene, entry_cell(scene_entry(scene, frame))).text,
                                direction_name(event->direction), callee.text);
    }
    if (is_at_goal(scene, event->cell))
        substep->label = LINE_GOAL;
    if (scene->plan->options.all && is_at_goal(scene, event->cell))
        text_append(substep->sentence, SENTENCE_SIZE, " A goal: that is path %" PRIu64 ".",
                    scene->now.solutions);
    else if (maze_is_goal(&scene->maze, event->cell))
        text_append(substep->sentence, SENTENCE_SIZE, " That is a goal%s",
                    is_at_goal(scene, event->cell) ? "!" : ", but nothing checks for it.");
    else if (recursive_ways_left(scene) == 0)
        text_append(substep->sentence, SENTENCE_SIZE, " That is a dead end.");
}

static void tell_false(const struct scene *scene, struct narration *narration)
{
    const struct event *const event = &scene->now.last;
    const struct run_options *const options = &scene->plan->options;
    const struct phrase callee = call_name(scene, event->cell);
    const struct phrase caller = call_name(scene, scene->now.here);
    const bool ignored = scene_state(scene, event->cell) == STATE_ON_PATH;
    struct substep *const substep = narration_add(narration, LINE_CALL, "%s ", callee.text);

    if (ignored)
        text_append(substep->sentence, SENTENCE_SIZE, "is gone, and its true with it");
    else if (is_at_goal(scene, event->cell))
        text_append(substep->sentence, SENTENCE_SIZE, "counted its path and returned");
    else if (ways_called(scene, scene_size(scene), event->cell, ALL_WAYS) == 0)
        text_append(
            substep->sentence, SENTENCE_SIZE, "returned%s: %s", options->all ? "" : " false",
            obstacles_phrase(scene, entry_make(event->cell, event->direction), ALL_WAYS).text);
    else
        text_append(substep->sentence, SENTENCE_SIZE, "had no way left%s and returned%s",
                    options->unmark ? ", unmarked its cell" : "", options->all ? "" : " false");

    if (scene->now.untried == 0)
        text_append(substep->sentence, SENTENCE_SIZE, ". %s resumes, with no way left.",
                    caller.text);
    else
        text_append(substep->sentence, SENTENCE_SIZE, ". %s resumes, and tries %s.", caller.text,
                    direction_name(scene_first_way(scene, scene->now.untried)));
    substep->left_label = is_at_goal(scene, event->cell) ? LINE_GOAL
                          : options->all                 ? LINE_UNMARK
                                                         : LINE_FALSE;
}

static void tell_true(const struct scene *scene, struct narration *narration)
{
    const cell_id cell = scene->now.last.cell;
    const struct phrase callee = call_name(scene, cell), caller = call_name(scene, scene->now.here);

    if (scene->now.phase == PHASE_TRYING) {
        narration_add(narration, LINE_CALL,
                      "%s returns true, but its caller never looks at the result.", callee.text);
    } else {
        narration_add(narration, LINE_CALL,
                      "%s returned true to %s, which tries no other way and will pass true on.",
                      callee.text, caller.text);
        narration_add(narration, LINE_TRUE,
                      "the test has come out true, so %s returns true in its turn.", caller.text);
    }
    narration->substeps[0].left_label = is_at_goal(scene, cell) ? LINE_GOAL : LINE_TRUE;
}

static void tell_missed(const struct scene *scene, struct narration *narration)
{
    if (scene->plan->options.bug == BUG_NO_GOAL_CHECK)
        narration_add(narration, LINE_GOAL,
                      "missed: no call checks for a goal, so none can return true. The search has "
                      "been everywhere it could go, and reports no route.");
    else if (scene->now.goal != NO_CELL)
        narration_add(
            narration, LINE_CALL,
            "missed: %s returned true, but its caller ignored the result, so the first call "
            "returns false.",
            call_name(scene, scene->now.goal).text);
    else
        narration_add(narration, LINE_FALSE,
                      "the first call returns false. No goal was within reach, so "
                      "the bug made no difference here.");
}

/* False for the outcomes that need no words of this solver's. */
static bool tell_outcome(const struct scene *scene, struct narration *narration)
{
    const uint64_t solutions = scene->now.solutions;
    const struct phrase first = call_name(scene, scene->maze.start);

    if (scene->now.outcome == OUTCOME_SOLVED && solutions > 0)
        narration_add(narration, LINE_UNMARK,
                      "every way has been tried: %" PRIu64 " path%s in all.", solutions,
                      text_plural(solutions));
    else if (scene->now.outcome == OUTCOME_SOLVED)
        narration_add(
            narration, scene_size(scene) > 1 ? LINE_TRUE : LINE_GOAL,
            "solved: the first call, %s, returns true. The cells whose calls returned true "
            "are the path.",
            first.text);
    else if (scene->now.outcome == OUTCOME_NO_PATH)
        narration_add(narration, scene->plan->options.all ? LINE_UNMARK : LINE_FALSE,
                      "the first call, %s, has no way left and returns: there is no path.",
                      first.text);
    else if (scene->now.outcome == OUTCOME_OVERFLOW)
        narration_add(narration, LINE_MARK,
                      "stack overflow at %d calls: no cell is ever marked, so the search goes over "
                      "the same cells again and again, and no call returns.",
                      OVERFLOW_DEPTH);
    else if (scene->now.outcome == OUTCOME_MISSED)
        tell_missed(scene, narration);
    return narration->count > 0;
}

/* The lines of a new call, up to its loop. */
static void tell_entry(const struct scene *scene, struct narration *narration)
{
    const struct run_options *const options = &scene->plan->options;
    const struct phrase here = cell_name(&scene->maze, scene->now.here);

    if (is_at_goal(scene, scene->now.here)) {
        narration_add(narration, LINE_GOAL, "%s is a goal: the base case. This call %s.", here.text,
                      options->all ? "counts the path and returns" : "returns true");
        return;
    }
    if (options->bug != BUG_NO_GOAL_CHECK)
        narration_add(narration, LINE_GOAL, "%s is not a goal, so the call goes on.", here.text);
    if (options->bug != BUG_NO_MARK)
        narration_add(narration, LINE_MARK, "mark %s, so that no deeper call comes back to it.",
                      here.text);
}

/* The turns of the loop, up to the next call or return. */
static void tell_loop(const struct scene *scene, struct narration *narration)
{
    const struct run_options *const options = &scene->plan->options;
    const struct phrase here = cell_name(&scene->maze, scene->now.here);
    const unsigned left = recursive_ways_left(scene);

    if (narration_add_looks(narration, scene, LINE_CAN_MOVE, scene->now.untried, left)) {
        const enum direction side = scene_first_way(scene, left);

        narration_add(narration, LINE_CALL,
                      "solve(%s) is about to call %s, which gets its own here and dir.", here.text,
                      call_name(scene, scene_next(scene, scene->now.here, side)).text)
            ->looks = way(side);
        return;
    }
    if (options->unmark)
        narration_add(narration, LINE_UNMARK, "unmark %s: another route may pass through it.",
                      here.text);
    if (!options->all)
        narration_add(narration, LINE_FALSE, "no way from %s led to a goal: return false.",
                      here.text);
}

void recursive_narrate(const struct scene *scene, struct narration *narration)
{
    const enum event_kind kind = scene->now.last.kind;

    if (kind == EVENT_NONE) {
        narration_add(narration, NO_LABEL, "ready: the first step will call %s, on the start.",
                      call_name(scene, scene->maze.start).text);
        return;
    }
    if (!tell_outcome(scene, narration))
        (kind == EVENT_PUSH  ? tell_call
         : kind == EVENT_POP ? tell_false
                             : tell_true)(scene, narration);
    narration->substeps[0].untried = scene->now.untried;
    if (scene_is_over(scene) || kind == EVENT_RETURN)
        return;
    if (kind == EVENT_PUSH)
        tell_entry(scene, narration);
    if (!is_at_goal(scene, scene->now.here))
        tell_loop(scene, narration);
}
