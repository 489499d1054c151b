/* Cuts an answer into numbers, words and signs. Blanks, commas and quotes only separate them. */
#ifndef MAZEWALK_HOMEWORK_TOKENS_H
#define MAZEWALK_HOMEWORK_TOKENS_H

#include <string.h>

#include "maze/maze.h"

enum token_kind {
    TOKEN_END,
    TOKEN_NEWLINE,
    TOKEN_NUMBER,
    TOKEN_ROW, /* a number with its name: r1, row=1, "row": 1 */
    TOKEN_COL,
    TOKEN_WORD,
    TOKEN_COLON, /* or an equals sign */
    TOKEN_OPEN,  /* any bracket */
    TOKEN_CLOSE,
    TOKEN_SIGN /* any other character, or a link such as "->" */
};

struct token {
    enum token_kind kind;
    int number; /* a huge one is kept beyond any maze */
    const char *text;
    size_t length; /* of a word */
};

/* Takes the next token of a string. */
struct token token_next(const char **cursor);

/* Whether it is a word, in any case, of a list such as " push call " with a blank at each end. */
bool token_is_among(const struct token *token, const char *words);

/*
 * Takes a cell, or else leaves the cursor alone. A cell is a pair of numbers, in the order row and
 * column unless they are named. In brackets it may have other fields, and run over several lines.
 */
bool token_take_cell(const char **cursor, struct place *place);

static inline bool token_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline struct token token_peek(const char *cursor)
{
    return token_next(&cursor);
}

/* A letter of a word, in lower case. */
static inline char token_letter(const struct token *word, size_t index)
{
    return (char)(word->text[index] | ('a' - 'A'));
}

/* Whether a lower-case text begins with this word, in any case. */
HOT bool token_begins(const struct token *word, const char *text)
{
    for (size_t i = 0; i < word->length; i++)
        if (token_letter(word, i) != text[i])
            return false;
    return true;
}

HOT bool token_is(const struct token *token, const char *word)
{
    return token->kind == TOKEN_WORD && token->length == strlen(word) && token_begins(token, word);
}

#endif
