#include "homework/tokens.h"

enum {
    LONGEST_WORD = 15,
    LONGEST_CELL = 32 /* tokens between its brackets */
};

unsigned token_meaning(const struct token *token, const struct word_class *vocabulary)
{
    char word[LONGEST_WORD + 1] = "";
    const size_t length = MIN(token->length, LONGEST_WORD);

    for (size_t i = 0; i < length; i++)
        word[i] = is_letter(token->text[i]) ? token->text[i] | ('a' - 'A') : token->text[i];
    for (; vocabulary->words != NULL; vocabulary++)
        for (const char *at = vocabulary->words; length > 0 && (at = strchr(at + 1, word[0]));)
            if (at[-1] == ' ' && (at[1] == word[1] || length == 1) &&
                strncmp(at, word, length) == 0 && at[length] == ' ')
                return vocabulary->meaning;
    return vocabulary->meaning;
}

/* In brackets, a cell may run over several lines and have a third number or named fields. */
bool token_take_cell(const char **cursor, struct place *place)
{
    const char *at = *cursor;
    struct token token = token_next(&at);
    struct place cell = {NOT_GIVEN, NOT_GIVEN};
    int numbers = 0;

    if (token.kind >= TOKEN_NUMBER) {
        cell_add_field(&cell, &token);
        token = token_next(&at);
        cell_add_field(&cell, &token);
    } else if (token.kind == TOKEN_OPEN) {
        bool has_word = false;

        for (int i = 0; (token = token_next(&at)).kind != TOKEN_CLOSE; i++) {
            if (i == LONGEST_CELL || token.kind == TOKEN_OPEN || token.kind == TOKEN_END)
                return false;
            has_word |= token.kind == TOKEN_WORD;
            if (token.kind == TOKEN_NUMBER && has_word)
                continue; /* the value of some other field */
            numbers += token.kind >= TOKEN_NUMBER;
            cell_add_field(&cell, &token);
        }
    }
    if (cell.row == NOT_GIVEN || cell.col == NOT_GIVEN || numbers > 3)
        return false;
    *cursor = at;
    *place = cell;
    return true;
}
