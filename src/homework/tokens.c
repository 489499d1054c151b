#include "homework/tokens.h"

#include <stdint.h>
#include <string.h>

#include "base/macros.h"

enum {
    LONGEST_WORD = 14,
    HUGE_NUMBER = 999999999
};

/* These two are the same in every locale. */
static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool is_quote(char c)
{
    return c == '"' || c == '\'';
}

bool token_is_among(const struct token *token, const char *words)
{
    char word[LONGEST_WORD + sizeof "  "] = " ";

    if (token->length > LONGEST_WORD || !is_letter(token->text[0]))
        return false;
    for (size_t i = 0; i < token->length; i++)
        word[i + 1] = (char)(token->text[i] | ('a' - 'A'));
    word[token->length + 1] = ' ';
    return strstr(words, word) != NULL;
}

static bool begins_number(const char *text)
{
    return is_digit(text[text[0] == '-']);
}

static const char *take_number(const char *at, struct token *token)
{
    const bool is_negative = *at == '-';
    int64_t number = 0;

    for (at += is_negative; is_digit(*at); at++)
        number = MIN(number * 10 + (*at - '0'), HUGE_NUMBER);
    token->number = (int)(is_negative ? -number : number);
    if (at[0] == '.' && is_digit(at[1])) {
        at += 1 + strspn(at + 1, "0");
        if (is_digit(*at)) /* a time or a share */
            token->kind = TOKEN_OTHER;
        at += strspn(at, "0123456789");
    }
    return at;
}

/* The kind of number that a word names, given what stands between them; or TOKEN_WORD. */
static enum token_kind named_number(const struct token *word, const char *gap, size_t gap_length)
{
    const bool has_sign = strcspn(gap, ":=-0123456789") < gap_length;

    if (token_is_among(word, " row ") ||
        ((has_sign || gap_length == 0) && token_is_among(word, " r ")))
        return TOKEN_ROW;
    if (token_is_among(word, " col column c "))
        return TOKEN_COL;
    /* Students use x for the row as often as for the column, so only their order counts. */
    return has_sign && token_is_among(word, " x y i j ") ? TOKEN_NUMBER : TOKEN_WORD;
}

static const char *take_word(const char *at, struct token *token)
{
    while (is_letter(*at))
        at++;
    token->length = (size_t)(at - token->text);

    const size_t gap = strspn(at, "\"' :=");
    token->kind = TOKEN_WORD;
    if (begins_number(at + gap) && strchr("rRcCxXyYiIjJ", token->text[0]) != NULL)
        token->kind = named_number(token, at, gap);
    if (token->kind != TOKEN_WORD)
        return take_number(at + gap, token);
    if (is_quote(at[0]) && at[1] == ':') {
        token->kind = TOKEN_KEY;
        return at + 2;
    }
    return at;
}

static enum token_kind punctuation_kind(const char *at)
{
    switch (*at) {
    case '(':
    case '[':
    case '{':
        return TOKEN_OPEN;
    case ')':
    case ']':
    case '}':
        return TOKEN_CLOSE;
    case ':':
        return TOKEN_COLON;
    case '=':
        return at[1] == '>' || at[1] == '=' ? TOKEN_OTHER : TOKEN_COLON;
    default:
        return TOKEN_OTHER;
    }
}

struct token token_next(const char **cursor)
{
    const char *at = *cursor;

    while (*at == ' ' || *at == ',' || *at == '\t' || *at == ';' || is_quote(*at))
        at++;

    struct token token = {TOKEN_END, at, 1, 0};
    if (is_letter(*at)) {
        at = take_word(at, &token);
    } else if (begins_number(at)) {
        token.kind = TOKEN_NUMBER;
        at = take_number(at, &token);
    } else if (*at != '\0') {
        token.kind = punctuation_kind(at++);
    }
    /* A hyphen straight after a cell is a link to the next, and no sign. */
    if (*at == '-' && token.kind != TOKEN_OPEN && token.kind != TOKEN_COLON)
        at++;
    *cursor = at;
    return token;
}
