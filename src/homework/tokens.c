#include "homework/tokens.h"

#include "base/text.h"

enum {
    MOST_DIGITS = 9,
    HUGE_NUMBER = 999999999,
    LONGEST_CELL = 32 /* tokens between its brackets */
};

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool is_separator(char c)
{
    return c == ' ' || c == ',' || c == '"' || c == '\'' || c == '\t' || c == ';';
}

static bool begins_number(const char *text)
{
    return token_is_digit(text[0]) || (text[0] == '-' && token_is_digit(text[1]));
}

/* 2.0 is a number, but 2.5 is a time or a share. In "[2][3]" and "2,3-2,4", the "][" and the "-"
 * only separate. */
HOT const char *take_number(const char *at, struct token *token)
{
    const bool is_negative = *at == '-';
    const char *const digits = at + is_negative;
    unsigned number = 0;

    for (at = digits; token_is_digit(*at); at++)
        number = number * 10 + (unsigned)(*at - '0');
    if (at - digits > MOST_DIGITS)
        number = HUGE_NUMBER;
    token->number = is_negative ? -(int)number : (int)number;
    if (at[0] == '.' && token_is_digit(at[1])) {
        at += 1 + strspn(at + 1, "0");
        if (token_is_digit(*at))
            token->kind = TOKEN_SIGN;
        at += strspn(at, "0123456789");
    }
    if (at[0] == '-' && token_is_digit(at[1]))
        return at + 1;
    return at[0] == ']' && at[1] == '[' ? at + 2 : at;
}

/* The kind of number that a word is the name of, or TOKEN_WORD. A lone letter needs a sign. */
HOT enum token_kind named_kind(const struct token *word, bool has_sign)
{
    if (token_is(word, "row") || (has_sign && token_is(word, "r")))
        return TOKEN_ROW;
    if (token_is(word, "col") || token_is(word, "column") || token_is(word, "c"))
        return TOKEN_COL;
    /* Students use x for the row as often as for the column, so only their order counts. */
    if (has_sign && word->length == 1 && strchr("xyijXYIJ", word->text[0]) != NULL)
        return TOKEN_NUMBER;
    return TOKEN_WORD;
}

HOT const char *take_word(const char *at, struct token *token)
{
    while (is_letter(*at))
        at++;
    token->kind = TOKEN_WORD;
    token->length = (size_t)(at - token->text);

    const char *value = at;
    if (*at == '.' && token_is(token, "np")) {          /* NumPy prints 3 as np.int64(3) */
        value += 1 + strspn(at + 1, "aflinotu1234568"); /* of int64, uint8, float32 and so on */
        if (*value != '(' || !begins_number(value + 1))
            return at;
        token->kind = TOKEN_NUMBER;
        at = take_number(value + 1, token);
        return at + (*at == ')');
    }
    while (*value == ' ' || *value == '"' || *value == '\'' || *value == ':' || *value == '=')
        value++;
    if (begins_number(value))
        token->kind = named_kind(token, *at != ' ' || value > at + 1);
    return token->kind == TOKEN_WORD ? at : take_number(value, token);
}

HOT const char *take_sign(const char *at, struct token *token)
{
    if ((at[0] == '-' || at[0] == '=') && at[1] == '>')
        return at + 2;
    if (*at == '(' || *at == '[' || *at == '{')
        token->kind = TOKEN_OPEN;
    else if (*at == ')' || *at == ']' || *at == '}')
        token->kind = TOKEN_CLOSE;
    else if (*at == ':' || *at == '=')
        token->kind = TOKEN_COLON;
    else if (*at == '\n')
        token->kind = TOKEN_NEWLINE;
    do
        at++;
    while (text_is_continuation(*at));
    return at;
}

struct token token_next(const char **cursor)
{
    const char *at = *cursor;

    while (is_separator(*at))
        at++;

    struct token token = {.kind = TOKEN_SIGN, .text = at};
    if (begins_number(at)) {
        token.kind = TOKEN_NUMBER;
        at = take_number(at, &token);
    } else if (is_letter(*at)) {
        at = take_word(at, &token);
    } else if (*at != '\0') {
        at = take_sign(at, &token);
    } else {
        token.kind = TOKEN_END;
    }
    *cursor = at;
    return token;
}

bool token_is_among(const struct token *token, const char *words)
{
    const char initial = token_letter(token, 0);

    if (token->kind != TOKEN_WORD)
        return false;
    for (const char *at = strchr(words, initial); at != NULL; at = strchr(at + 1, initial))
        if (at[-1] == ' ' && token_begins(token, at) && at[token->length] == ' ')
            return true;
    return false;
}

/* After an opening bracket: a named row and column anywhere, or two or three leading numbers. */
static bool take_fields(const char **cursor, struct place *place)
{
    struct place named = {0};
    bool has_row = false, has_col = false, has_word = false;
    int leading[LONGEST_CELL] = {0}, numbers = 0;

    for (int i = 0; i < LONGEST_CELL; i++) {
        const struct token token = token_next(cursor);

        if (token.kind == TOKEN_OPEN || token.kind == TOKEN_END ||
            (token.kind == TOKEN_ROW && has_row))
            return false;
        if (token.kind == TOKEN_CLOSE) {
            *place = has_row && has_col ? named : (struct place){leading[0], leading[1]};
            return (has_row && has_col) || numbers == 2 || numbers == 3;
        }
        if (token.kind == TOKEN_ROW)
            named.row = token.number;
        else if (token.kind == TOKEN_COL)
            named.col = token.number;
        else if (token.kind == TOKEN_NUMBER && !has_word)
            leading[numbers++] = token.number;
        has_row |= token.kind == TOKEN_ROW;
        has_col |= token.kind == TOKEN_COL;
        has_word |= token.kind == TOKEN_WORD;
    }
    return false;
}

bool token_take_cell(const char **cursor, struct place *place)
{
    const char *at = *cursor;
    const struct token first = token_next(&at);
    bool is_cell = false;

    if (first.kind == TOKEN_OPEN) {
        is_cell = take_fields(&at, place);
    } else if (first.kind == TOKEN_COL) {
        const struct token row = token_next(&at);

        *place = (struct place){row.number, first.number};
        is_cell = row.kind == TOKEN_ROW;
    } else if (first.kind == TOKEN_ROW || first.kind == TOKEN_NUMBER) {
        if (at[0] == ' ' && at[1] == '|') /* in a table */
            at += 2;

        const struct token col = token_next(&at);

        *place = (struct place){first.number, col.number};
        is_cell = col.kind == (first.kind == TOKEN_ROW ? TOKEN_COL : TOKEN_NUMBER);
    }
    if (is_cell)
        *cursor = at;
    return is_cell;
}
