#include "homework/events.h"

#include "engine/algorithm.h"
#include "homework/tokens.h"
#include "solvers/solvers.h"

enum {
    LONGEST_EVENT = 32 /* tokens */
};

struct event_fields {
    enum step_kind kind; /* STEP_CELL until a verb has come */
    bool needs_cell;     /* or else it is prose: "return true", "pushing on", "pop the top" */
    bool is_narrated;    /* "pushing" or "pushed", and not "push" */
    bool has_row, has_col;
    struct place place;
};

static enum step_kind kind_of_rare_verb(const struct token *word)
{
    if (token_is_among(word, " pushed pushing enqueued enqueuing calling "))
        return STEP_PUSH;
    if (token_is_among(word, " popped popping dequeued dequeuing returning "))
        return STEP_POP;
    for (size_t i = 0; i < solver_count; i++)
        if (solvers[i]->own_event != NULL && token_is(word, solvers[i]->own_event))
            return STEP_OWN;
    return STEP_CELL;
}

HOT void take_verb(struct event_fields *event, const struct token *word)
{
    if (token_is(word, "push") || token_is(word, "call") || token_is(word, "enqueue")) {
        event->kind = STEP_PUSH;
    } else if (token_is(word, "pop") || token_is(word, "return") || token_is(word, "dequeue")) {
        event->kind = STEP_POP;
        event->needs_cell = token_is(word, "return");
    } else if (!token_is(word, "step") && !token_is(word, "event")) { /* in each line of JSON */
        event->kind = kind_of_rare_verb(word);
        event->is_narrated = event->kind == STEP_PUSH || event->kind == STEP_POP;
        event->needs_cell = event->is_narrated;
    }
}

/* The first row and column count. A plain number counts only after the verb. */
HOT void take_coordinate(struct event_fields *event, const struct token *number)
{
    if (number->kind == TOKEN_NUMBER && event->kind == STEP_CELL)
        return;
    if (number->kind != TOKEN_COL && !event->has_row) {
        event->place.row = number->number;
        event->has_row = true;
    } else if (number->kind != TOKEN_ROW && !event->has_col) {
        event->place.col = number->number;
        event->has_col = true;
    }
}

/* Outside braces, the only word that may come before the verb is "step". */
HOT struct event_fields take_fields(const char *text)
{
    const bool is_object = text[0] == '{';
    struct event_fields event = {.kind = STEP_CELL, .place = {.row = ANY_ROW}};

    while (token_is_digit(*text)) /* the event's number */
        text++;
    for (int i = 0; i < LONGEST_EVENT; i++) {
        const struct token token = token_next(&text);

        if (token.kind == TOKEN_END || (is_object && token.text[0] == '}'))
            break;
        if (token.kind == TOKEN_NUMBER || token.kind == TOKEN_ROW || token.kind == TOKEN_COL) {
            take_coordinate(&event, &token);
        } else if (token.kind == TOKEN_WORD && event.kind == STEP_CELL) {
            take_verb(&event, &token);
            if (event.kind == STEP_CELL && !is_object && !token_is(&token, "step"))
                break;
        } else if (token.kind == TOKEN_WORD) {
            event.needs_cell |= !is_object;
        }
        if (event.kind != STEP_CELL && event.has_row && event.has_col)
            break;
    }
    return event;
}

/* Whether an event is the first of `trace`, as text or as JSON. */
static bool is_our_first(const char *text)
{
    return (strncmp(text, "1 ", 2) == 0 && strstr(text, " size ") != NULL) ||
           (strncmp(text, "{\"step\":1,", 10) == 0 && strstr(text, "\"size\":") != NULL);
}

enum event_match event_read(struct answer *answer, const struct maze *maze, const char *text)
{
    const struct event_fields event = take_fields(text);
    const bool is_first = answer->step_count == 0;

    if (event.kind == STEP_CELL)
        return MATCH_NONE;
    if (is_first)
        answer->is_our_trace = is_our_first(text);
    if (event.kind == STEP_OWN && !answer->is_our_trace)
        return MATCH_NONE;
    if (!event.has_row || !event.has_col) {
        const bool is_bare_pop = event.kind == STEP_POP && !event.has_row && !event.has_col;

        if (event.needs_cell || is_first || answer->is_debug_trace)
            return MATCH_NONE;
        if (!is_bare_pop || answer->is_our_trace)
            return MATCH_BROKEN;
    }
    if (is_first && !answer->is_our_trace)
        answer->is_debug_trace =
            event.is_narrated || event.kind != STEP_PUSH || !is_start_place(maze, event.place);
    answer->has_own_events |= event.kind == STEP_OWN;
    answer_add_step(answer, event.kind, event.place);
    return MATCH_EVENT;
}
