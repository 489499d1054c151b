#include "homework/events.h"

#include "homework/tokens.h"
#include "solvers/solvers.h"

enum {
    LONGEST_EVENT = 32,  /* tokens */
    NO_VERB = STEP_CELL, /* a verb is a step_kind, with these flags: */
    KIND_BITS = 7,
    NEEDS_CELL = 1 << 3, /* or else it is prose: "return true", "pop the top" */
    NARRATED = 1 << 4    /* as debugging output is */
};

static bool is_given(struct place cell)
{
    return cell.row != NOT_GIVEN && cell.col != NOT_GIVEN;
}

HOT unsigned verb_of(const struct token *word)
{
    static const struct word_class verbs[] = {
        {STEP_PUSH, " call enqueue "},
        {STEP_POP, " dequeue "},
        {STEP_PUSH | NEEDS_CELL | NARRATED, " pushed pushing enqueued enqueuing calling "},
        {STEP_POP | NEEDS_CELL | NARRATED, " popped popping dequeued dequeuing returning "},
        {NO_VERB, NULL}};

    if (token_is(word, "push"))
        return STEP_PUSH;
    if (token_is(word, "pop"))
        return STEP_POP;
    if (token_is(word, "return"))
        return STEP_POP | NEEDS_CELL;
    for (size_t i = 0; i < solver_count; i++)
        if (solvers[i]->own_event != NULL && token_is(word, solvers[i]->own_event))
            return STEP_OWN;
    return token_meaning(word, verbs);
}

/* Returns the verb. Outside braces no other word comes before it, and the cell comes after it. */
HOT unsigned take_event(const char *text, struct place *cell)
{
    const bool is_object = text[0] == '{';
    unsigned verb = NO_VERB;

    while (is_digit(*text)) /* the event's number */
        text++;
    for (int i = 0; i < LONGEST_EVENT && !(verb != NO_VERB && is_given(*cell)); i++) {
        const struct token token = token_next(&text);

        if (token.kind >= TOKEN_NUMBER) {
            if (verb != NO_VERB || token.kind != TOKEN_NUMBER)
                cell_add_field(cell, &token);
        } else if (token.kind == TOKEN_WORD && verb != NO_VERB) {
            verb |= is_object ? 0 : NEEDS_CELL;
        } else if (token.kind == TOKEN_WORD && !token_is(&token, "step") &&
                   !token_is(&token, "event")) {
            if ((verb = verb_of(&token)) == NO_VERB && !is_object)
                break;
        } else if (token.kind == TOKEN_END || (is_object && token.text[0] == '}')) {
            break;
        } else if (token.text[0] == '\033') {
            return NO_VERB; /* until the line has lost its colours */
        }
    }
    return verb;
}

bool event_read(struct answer *answer, const char *text, long line)
{
    struct place cell = {NOT_GIVEN, NOT_GIVEN};
    const unsigned verb = take_event(text, &cell), kind = verb & KIND_BITS;
    const bool is_first = answer->step_count == 0;

    if (is_first && verb != NO_VERB)
        answer->is_our_trace =
            (strncmp(text, "1 ", 2) == 0 && strstr(text, " size ")) ||
            (strncmp(text, "{\"step\":1,", 10) == 0 && strstr(text, "\"size\":"));
    if (verb == NO_VERB || (kind == STEP_OWN && !answer->is_our_trace))
        return false;
    if (!is_given(cell)) {
        if ((verb & NEEDS_CELL) || is_first || answer->is_debug_trace)
            return false;
        if (kind != STEP_POP || cell.row != cell.col || answer->is_our_trace)
            return !fail_at(&answer->stop, line, 0, "this event lacks its row or column");
    }
    if (is_first && !answer->is_our_trace)
        answer->is_debug_trace =
            verb & NARRATED || kind != STEP_PUSH || distance_from_start(answer->maze, cell) > 0;
    answer->has_own_events |= kind == STEP_OWN;
    answer->pops += kind == STEP_POP;
    answer_add_step(answer, kind, cell);
    return true;
}
