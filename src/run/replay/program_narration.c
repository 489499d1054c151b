#include "run/replay/program_narration.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "run/replay/call_lines.h"
#include "run/replay/frontier_lines.h"

enum {
    CALL_WIDTH = 40,
    VALUE_WIDTH = 30,
    MOST_CHANGES = 3 /* of variables, in one sentence */
};

#define SAY(...) text_append(sentence, SENTENCE_SIZE, __VA_ARGS__)

static const char *function_name(const struct recording *recording, uint32_t call)
{
    return recording_text(recording, recording_function(recording, call)->name);
}

/* What is the matter with a cell, if anything. The program may or may not notice. */
static void tell_cell(char *sentence, const struct replay_moment *moment)
{
    const struct maze *const maze = moment->replay->maze;
    const struct place place = moment->step->place;

    if (!maze_contains(maze, place.row, place.col))
        SAY(" That is off the grid.");
    else if (!maze_is_open(maze, maze_cell(maze, place.row, place.col)))
        SAY(" That is a wall.");
    else if (moment->step->outcome == OUTCOME_WALL)
        SAY(" That is behind a wall.");
    else if (moment->step->outcome == OUTCOME_MARKED)
        SAY(" It has been there before.");
    else if (maze_is_goal(maze, maze_cell(maze, place.row, place.col)))
        SAY(" That is the goal.");
}

static void tell_call(char *sentence, const struct replay_moment *moment)
{
    const struct recording *const recording = moment->recording;
    const struct call *const call = &recording->calls[moment->event->call];
    const struct phrase callee = call_phrase(recording, moment->event->call, CALL_WIDTH);

    if (call->caller == NO_INDEX)
        SAY("%s begins", callee.text);
    else
        SAY("Line %" PRIu32 " %s %s", call->caller_line, call->resumed ? "resumes" : "calls",
            callee.text);
    if (moment->step == NULL) {
        SAY(".");
        return;
    }
    SAY(", on %s, %s.", place_name(moment->step->place).text,
        origin_phrase(moment->replay->inference, moment->step->push).text);
    tell_cell(sentence, moment);
}

static void tell_return(char *sentence, const struct replay_moment *moment)
{
    const struct recording *const recording = moment->recording;
    const struct call *const call = &recording->calls[moment->event->call];
    const struct phrase result = result_phrase(recording, moment->event->call, VALUE_WIDTH);

    SAY("%s ", call_phrase(recording, moment->event->call, CALL_WIDTH).text);
    if (call->end == CALL_UNWOUND)
        SAY("passes the exception on");
    else
        SAY("%s%s%s", call->end == CALL_YIELDED ? "yields" : "returns",
            result.text[0] != '\0' ? " " : "", result.text);
    if (call->caller != NO_INDEX)
        SAY(" to line %" PRIu32 " of %s", call->caller_line,
            call_phrase(recording, call->caller, CALL_WIDTH).text);
    SAY(".");
}

static void tell_loop_step(char *sentence, const struct replay_moment *moment)
{
    const struct inference *const inference = moment->replay->inference;
    const struct search_step *const step = moment->step;
    const struct phrase place = place_name(step->place);
    const struct phrase origin = origin_phrase(inference, step->push);
    const char *const frontier = inference->frontier[0] != '\0' ? inference->frontier : "its list";
    const bool is_push = step->action == SEARCH_PUSH;

    if (!frontier_exists(inference) && is_push)
        SAY("The search moves to %s, %s.", place.text, origin.text);
    else if (!frontier_exists(inference))
        SAY("The search is at %s.", place.text);
    else if (is_push)
        SAY("%s, %s, is added to %s.", place.text, origin.text, frontier);
    else
        SAY("%s is taken from %s.", place.text, frontier);
    if (is_push == inference->visits_on_push)
        tell_cell(sentence, moment);
}

static void tell_line(char *sentence, const struct explanation *explanation,
                      const struct replay_moment *moment)
{
    int told = 0;

    for (int i = 0; i < explanation->variable_count && told < MOST_CHANGES; i++) {
        const struct variable_line *const variable = &explanation->variables[i];

        if (variable->has_changed && strlen(variable->text) <= VALUE_WIDTH)
            SAY("%s %s", told++ == 0 ? "Now" : " and", variable->text);
    }
    SAY("%sLine %u runs next, in %s.", told > 0 ? ". " : "", moment->event->line,
        call_phrase(moment->recording, moment->event->call, CALL_WIDTH).text);
}

static void tell_beginning(char *sentence, const struct replay_moment *moment)
{
    const struct inference *const inference = moment->replay->inference;

    SAY("%s has been recorded: it ran %" PRIu64 " line%s.", moment->replay->algorithm.name,
        moment->recording->line_count, text_plural(moment->recording->line_count));
    if (program_replay_has_search(moment->replay))
        SAY(" The function %s searches the maze, from %s.", inference->function,
            place_name(inference->steps[0].place).text);
}

static void tell_end(char *sentence, const struct replay_moment *moment)
{
    const struct run_ending *const ending = &moment->recording->ending;
    const struct inference *const inference = moment->replay->inference;

    if (ending->kind == ENDING_STOPPED)
        SAY("The recording was stopped here%s%s.", ending->message[0] != '\0' ? ": " : "",
            ending->message);
    else if (ending->kind == ENDING_LIMIT)
        SAY("The program had not ended at %s.", ending->message);
    else if (ending->kind != ENDING_FINISHED)
        SAY("The program has crashed at line %u: %s", moment->event->line, ending->message);
    else if (ending->status != 0)
        SAY("The program has ended, with status %d.", ending->status);
    else
        SAY("The program has ended.");
    if (inference->remark[0] != '\0')
        SAY(" %s", inference->remark);
    else if (ending->kind == ENDING_FINISHED && inference->path != NULL &&
             inference->finding_count == 0)
        SAY(" Its search reached the goal in %zu move%s.", inference->path_length - 1,
            text_plural(inference->path_length - 1));
}

void narrate_moment(struct explanation *explanation, const struct replay_moment *moment)
{
    char *const sentence = explanation->substep.sentence;
    const struct run_event *const event = moment->event;

    if (moment->finding != NULL)
        SAY("%s", moment->finding->why);
    else if (moment->is_beginning)
        tell_beginning(sentence, moment);
    else if (moment->is_end)
        tell_end(sentence, moment);
    else if (moment->step != NULL && moment->replay->inference->kind != SEARCH_RECURSIVE)
        tell_loop_step(sentence, moment);
    else if (event->kind == RUN_CALL)
        tell_call(sentence, moment);
    else if (event->kind == RUN_RETURN)
        tell_return(sentence, moment);
    else if (event->kind == RUN_EXCEPTION)
        SAY("Line %u raises %s", event->line, recording_text(moment->recording, event->value));
    else if (event->kind == RUN_OUTPUT)
        SAY("Line %u has printed.", event->line);
    else
        tell_line(sentence, explanation, moment);
    text_clean(sentence);
}

void narrate_waiting_call(struct explanation *explanation, const struct replay_moment *moment,
                          int64_t rank)
{
    char *const sentence = explanation->substep.sentence;
    uint32_t line;
    const uint32_t callee = replay_moment_call(moment, rank - 1, &line);
    const uint32_t call = replay_moment_call(moment, rank, &line);

    SAY("%s waits on line %" PRIu32 " for its call of %s to return. It keeps its own variables, "
        "and will carry on from there.",
        call_phrase(moment->recording, call, CALL_WIDTH).text, line,
        function_name(moment->recording, callee));
    text_clean(sentence);
}

void narrate_inference(const struct inference *inference, char *text, size_t size)
{
    if (inference->kind == SEARCH_NONE) {
        snprintf(text, size, "No maze search was found");
        return;
    }
    snprintf(text, size, "%s: %s; row %s, col %s", inference->function,
             search_kind_name(inference->kind), inference->row, inference->col);
    if (inference->maze_file != NULL)
        text_append(text, size, "; file %s", inference->maze_file);
    else if (inference->grid[0] != '\0')
        text_append(text, size, "; grid %s", inference->grid);
    if (inference->wall[0] != '\0')
        text_append(text, size, "; wall '%s'", inference->wall);
    text_clean(text);
}

struct phrase finding_phrase(const struct finding *finding)
{
    struct phrase phrase;

    snprintf(phrase.text, sizeof phrase.text, "%s", finding_kind_name(finding->kind));
    if (finding->file != NULL)
        text_append(phrase.text, sizeof phrase.text, ", %s:%ld", finding->file, finding->line);
    text_clean(phrase.text);
    return phrase;
}
