/* Cuts a line of an answer into numbers and words. Blanks, commas and quotes only part them. */
#ifndef MAZEWALK_HOMEWORK_TOKENS_H
#define MAZEWALK_HOMEWORK_TOKENS_H

#include <stdbool.h>
#include <stddef.h>

enum token_kind {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_ROW, /* a number with its name: r1, row=1, "row": 1 */
    TOKEN_COL,
    TOKEN_WORD,
    TOKEN_KEY,   /* a quoted word and its colon */
    TOKEN_COLON, /* or an equals sign */
    TOKEN_OPEN,  /* any bracket */
    TOKEN_CLOSE,
    TOKEN_OTHER
};

struct token {
    enum token_kind kind;
    const char *text;
    size_t length;
    int number; /* a huge one is kept beyond any maze */
};

/* Takes the next token of a string. */
struct token token_next(const char **cursor);

/* Whether its text, in any case, is in a list such as " push call ", with a blank at each end. */
bool token_is_among(const struct token *token, const char *words);

#endif
