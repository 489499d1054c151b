#include "homework/events.h"

#include "engine/algorithm.h"
#include "homework/tokens.h"
#include "solvers/solvers.h"

enum {
    LONGEST_EVENT = 32 /* tokens */
};

struct event_fields {
    enum step_kind kind; /* STEP_CELL until a verb has come */
    bool is_narrated;    /* "pushing" or "pushed", and not "push" */
    bool is_return;      /* which may be followed by a result, and not by a cell */
    bool has_step, has_size, has_words, has_row, has_col;
    struct place place;
};

static void take_verb(struct event_fields *event, const struct token *word)
{
    event->is_return = token_is(word, "return");
    if (token_is(word, "push") || token_is(word, "call") || token_is(word, "enqueue"))
        event->kind = STEP_PUSH;
    else if (token_is(word, "pop") || event->is_return || token_is(word, "dequeue"))
        event->kind = STEP_POP;
    if (event->kind != STEP_CELL || token_is(word, "step") || token_is(word, "event"))
        return;
    for (size_t i = 0; i < solver_count; i++)
        if (solvers[i]->own_event != NULL && token_is(word, solvers[i]->own_event))
            event->kind = STEP_OWN;
    if (token_is_among(word, " pushed pushing enqueued enqueuing calling "))
        event->kind = STEP_PUSH;
    else if (token_is_among(word, " popped popping dequeued dequeuing returning "))
        event->kind = STEP_POP;
    event->is_narrated = event->kind == STEP_PUSH || event->kind == STEP_POP;
}

/* The first row and column count. Plain numbers are those after the verb, or else its number. */
static void take_coordinate(struct event_fields *event, const struct token *number)
{
    if (number->kind == TOKEN_NUMBER && event->kind == STEP_CELL) {
        event->has_step = true;
    } else if (number->kind != TOKEN_COL && !event->has_row) {
        event->place.row = number->number;
        event->has_row = true;
    } else if (number->kind != TOKEN_ROW && !event->has_col) {
        event->place.col = number->number;
        event->has_col = true;
    }
}

/* Outside braces, the only word that may come before the verb is "step". */
static void take_fields(struct event_fields *event, const char *text, bool is_object)
{
    for (int i = 0; i < LONGEST_EVENT; i++) {
        const struct token token = token_next(&text);

        if (token.kind == TOKEN_END || (is_object && token.text[0] == '}'))
            return;
        if (token.kind == TOKEN_NUMBER || token.kind == TOKEN_ROW || token.kind == TOKEN_COL) {
            take_coordinate(event, &token);
        } else if (token.kind == TOKEN_WORD && event->kind == STEP_CELL) {
            take_verb(event, &token);
            if (event->kind == STEP_CELL && !is_object && !token_is(&token, "step"))
                return;
        } else if (token.kind == TOKEN_WORD) {
            event->has_size = token_is(&token, "size");
            event->has_words |= !is_object;
            if (event->has_size || (event->has_row && event->has_col))
                return;
        }
    }
}

enum event_match event_read(struct answer *answer, const struct maze *maze, const char *text)
{
    struct event_fields event = {.kind = STEP_CELL};

    take_fields(&event, text, text[0] == '{');

    const bool is_ours = event.has_step && event.has_size;
    if (event.kind == STEP_CELL || (event.kind == STEP_OWN && !is_ours))
        return MATCH_NONE;
    if (!event.has_row || !event.has_col) {
        if (event.has_words || event.is_narrated || event.is_return || answer->step_count == 0 ||
            answer->is_debug_trace)
            return MATCH_NONE;
        if (event.kind != STEP_POP || event.has_row || event.has_col || answer->is_our_trace)
            return MATCH_BROKEN;
        event.place = (struct place){ANY_ROW, 0};
    }
    if (answer->step_count == 0)
        answer->is_debug_trace = !is_ours && (event.is_narrated || event.kind != STEP_PUSH ||
                                              !is_start_place(maze, event.place));
    answer->is_our_trace |= is_ours;
    answer->has_own_events |= event.kind == STEP_OWN;
    answer_add_step(answer, event.kind, event.place);
    return MATCH_EVENT;
}
