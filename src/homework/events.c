#include "homework/events.h"

#include <string.h>

#include "homework/tokens.h"
#include "solvers/solvers.h"

enum {
    MOST_TOKENS = 32 /* of a line that are looked at */
};

/* What has been seen of a line. */
struct fields {
    struct token verb; /* TOKEN_END until it has come */
    int numbers[2], count;
    struct place named;
    bool has_row, has_col, has_step, has_size, has_words;
};

static bool is_own_event(const struct token *word)
{
    for (size_t i = 0; i < solver_count; i++) {
        const char *const name = solvers[i]->own_event;

        if (name != NULL && strlen(name) == word->length &&
            memcmp(name, word->text, word->length) == 0)
            return true;
    }
    return false;
}

static enum step_kind verb_kind(const struct token *word)
{
    if (token_is_among(word, " push pushed pushing enqueue enqueued enqueuing call calling "))
        return STEP_PUSH;
    if (token_is_among(word, " pop popped popping dequeue dequeued dequeuing return returning "))
        return STEP_POP;
    return is_own_event(word) ? STEP_OWN : STEP_CELL;
}

/* False once it is clear that the line is no event. */
static bool take_word(struct fields *fields, const struct token *word, bool is_json,
                      struct answer_step *event)
{
    if (fields->verb.kind != TOKEN_END) {
        const bool is_size = token_is_among(word, " size ");

        fields->has_size |= is_size;
        fields->has_words |= fields->count < 2;
        return true;
    }
    event->kind = word->kind == TOKEN_WORD ? verb_kind(word) : STEP_CELL;
    if (event->kind != STEP_CELL)
        fields->verb = *word;
    return event->kind != STEP_CELL || is_json || token_is_among(word, " step ");
}

static bool take_token(struct fields *fields, const struct token *token, bool is_json,
                       struct answer_step *event)
{
    switch (token->kind) {
    case TOKEN_WORD:
    case TOKEN_KEY:
        return take_word(fields, token, is_json, event);
    case TOKEN_ROW:
        fields->named.row = fields->has_row ? fields->named.row : token->number;
        return fields->has_row = true;
    case TOKEN_COL:
        fields->named.col = fields->has_col ? fields->named.col : token->number;
        return fields->has_col = true;
    case TOKEN_NUMBER:
        if (fields->verb.kind == TOKEN_END && fields->has_step)
            return is_json;
        if (fields->verb.kind == TOKEN_END)
            fields->has_step = true;
        else if (fields->count < 2 && !fields->has_size)
            fields->numbers[fields->count++] = token->number;
        return true;
    default:
        return true;
    }
}

enum event_line event_read(const char *line, struct answer_step *event, bool *is_ours)
{
    const bool is_json = line[0] == '{' && (line[1] == '"' || line[1] == '\'' || line[1] == ' ');
    struct fields fields = {.verb = {.kind = TOKEN_END}};

    for (int i = 0; i < MOST_TOKENS && *line != '\0'; i++) {
        const struct token token = token_next(&line);

        if (!take_token(&fields, &token, is_json, event))
            return EVENT_LINE_NONE;
    }

    const bool is_full = fields.has_step && fields.has_size;
    if (fields.verb.kind == TOKEN_END || (event->kind == STEP_OWN && !is_full))
        return EVENT_LINE_NONE;
    *is_ours |= is_full;
    if (fields.has_row && fields.has_col)
        event->place = fields.named;
    else if (fields.count == 2)
        event->place = (struct place){fields.numbers[0], fields.numbers[1]};
    else if ((fields.has_words && !is_json) || !token_is_among(&fields.verb, " push pop dequeue "))
        return EVENT_LINE_NONE;
    else if (event->kind == STEP_POP && !*is_ours &&
             fields.count + fields.has_row + fields.has_col == 0)
        event->place = (struct place){ANY_ROW, 0};
    else
        return EVENT_LINE_BROKEN;
    return EVENT_LINE_WHOLE;
}
