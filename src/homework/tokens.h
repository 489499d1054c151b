/*
 * Cuts an answer into numbers, words and signs. Blanks, commas and quotes only separate them. The
 * tokenizer is inline because a trace may have millions of events.
 */
#ifndef MAZEWALK_HOMEWORK_TOKENS_H
#define MAZEWALK_HOMEWORK_TOKENS_H

#include <string.h>

#include "base/text.h"
#include "homework/answer.h"

enum {
    MOST_DIGITS = 9,
    HUGE_NUMBER = 999999999
};

/* All that are in ".int64", ".uint8", ".float32" and the like. */
#define NUMPY_TYPE_CHARACTERS ".aflinotu1234568"

enum token_kind {
    TOKEN_SIGN, /* any other character, or a link such as "->" */
    TOKEN_GAP,  /* between tokens: it is never returned */
    TOKEN_END,
    TOKEN_NEWLINE,
    TOKEN_OPEN, /* any bracket */
    TOKEN_CLOSE,
    TOKEN_COLON, /* or an equals sign */
    TOKEN_WORD,
    TOKEN_NUMBER, /* this and those after it have a `number` */
    TOKEN_ROW,    /* a number with its name: r1, row=1, "row": 1 */
    TOKEN_COL
};

struct token {
    enum token_kind kind;
    int number; /* a huge one is kept beyond any maze */
    const char *text;
    size_t length; /* of a word or a sign */
};

/* A row of a vocabulary. The last has no words, and gives the meaning of all that are unlisted. */
struct word_class {
    unsigned meaning;
    const char *words; /* in lower case, with a blank before and after each */
};

unsigned token_meaning(const struct token *token, const struct word_class *vocabulary);

/* Takes a pair of numbers, or brackets that hold one, or else leaves the cursor alone. */
bool token_take_cell(const char **cursor, struct place *place);

/* Whether it is this lower-case word, in any case. */
HOT bool token_is(const struct token *token, const char *word)
{
    if (token->length != strlen(word))
        return false;
#pragma GCC unroll 8
    for (size_t i = 0; i < strlen(word); i++)
        if ((token->text[i] | ('a' - 'A')) != word[i])
            return false;
    return true;
}

/* Fills in a row or a column that is NOT_GIVEN. Numbers with no name come in that order. */
HOT void cell_add_field(struct place *cell, const struct token *token)
{
    if (cell->row == NOT_GIVEN && (token->kind == TOKEN_NUMBER || token->kind == TOKEN_ROW))
        cell->row = token->number;
    else if (cell->col == NOT_GIVEN && (token->kind == TOKEN_NUMBER || token->kind == TOKEN_COL))
        cell->col = token->number;
}

static const uint8_t character_kinds[UINT8_MAX + 1] = {
    [' '] = TOKEN_GAP,      ['\t'] = TOKEN_GAP,  [','] = TOKEN_GAP,   [';'] = TOKEN_GAP,
    ['|'] = TOKEN_GAP,      ['"'] = TOKEN_GAP,   ['\''] = TOKEN_GAP,  ['\0'] = TOKEN_END,
    ['\n'] = TOKEN_NEWLINE, [':'] = TOKEN_COLON, ['='] = TOKEN_COLON, ['('] = TOKEN_OPEN,
    ['['] = TOKEN_OPEN,     ['{'] = TOKEN_OPEN,  [')'] = TOKEN_CLOSE, [']'] = TOKEN_CLOSE,
    ['}'] = TOKEN_CLOSE};

HOT bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

HOT bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

HOT bool begins_number(const char *text)
{
    return is_digit(text[0]) || (text[0] == '-' && is_digit(text[1]));
}

/* 2.0 is a number, but 2.5 is a time or a share. In "[2][3]" and "2,3-2,4", the "][" and the "-"
 * only separate. */
HOT const char *take_number(const char *at, struct token *token)
{
    const bool is_negative = *at == '-';
    const char *const digits = at + is_negative;
    unsigned number = 0;

    for (at = digits; is_digit(*at); at++)
        number = number * 10 + (unsigned)(*at - '0');
    number = at - digits > MOST_DIGITS ? HUGE_NUMBER : number;
    token->number = is_negative ? -(int)number : (int)number;
    if (at[0] == '.' && is_digit(at[1]))
        for (at++; is_digit(*at); at++)
            token->kind = *at == '0' ? token->kind : TOKEN_SIGN;
    if (at[0] == ']' && at[1] == '[')
        return at + 2;
    return at + (at[0] == '-' && begins_number(at));
}

/* A number with a name or a type is one token. Students use x for the row as often as for the
 * column, so that name says nothing. */
HOT const char *take_word(const char *at, struct token *token)
{
    while (is_letter(*at))
        at++;
    token->kind = TOKEN_WORD;
    token->length = (size_t)(at - token->text);

    const bool is_numpy = *at == '.' && token_is(token, "np"); /* it prints 3 as np.int64(3) */
    const char *value = is_numpy ? at + strspn(at, NUMPY_TYPE_CHARACTERS) + 1 : at;
    if (is_numpy && value[-1] != '(')
        return at;
    while (*value == ' ' || *value == '"' || *value == '\'' || *value == ':' || *value == '=')
        value++;
    if (!begins_number(value))
        return at;

    const bool is_field = *at != ' ' || value > at + 1; /* "r1" or "r = 1", not the move "R 1" */
    if (token_is(token, "row") || (is_field && token_is(token, "r")))
        token->kind = TOKEN_ROW;
    else if (token_is(token, "col") || token_is(token, "column") || token_is(token, "c"))
        token->kind = TOKEN_COL;
    else if (is_numpy || (is_field && token->length == 1 && strchr("xyijXYIJ", token->text[0])))
        token->kind = TOKEN_NUMBER;
    else
        return at;
    at = take_number(value, token);
    return at + (is_numpy && *at == ')');
}

static inline struct token token_next(const char **cursor)
{
    const char *at = *cursor;

    while (character_kinds[(uint8_t)*at] == TOKEN_GAP)
        at++;

    struct token token = {.kind = character_kinds[(uint8_t)*at], .text = at};
    if (begins_number(at)) {
        token.kind = TOKEN_NUMBER;
        at = take_number(at, &token);
    } else if (is_letter(*at) && (*at != 'v' || (is_letter(at[1]) && at[1] != 'v'))) {
        at = take_word(at, &token); /* "v" and "vv" are arrows */
    } else if (token.kind != TOKEN_END) {
        const bool is_link = (at[0] == '-' || at[0] == '=') && at[1] == '>';

        token.kind = is_link ? TOKEN_SIGN : token.kind;
        token.length = is_link ? 2 : text_length_at(at, SIZE_MAX);
        at += token.length;
    }
    *cursor = at;
    return token;
}

#endif
