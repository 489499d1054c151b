#include "formats/grid/row_lexer.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

enum {
    LONGEST_NUMBER = 4
};

static bool is_among(char character, const char *set)
{
    return character != '\0' && strchr(set, character) != NULL;
}

/* Leaves out what ends a row but is no cell: brackets, separators and empty quotes. */
static const char *end_of_cells(const char *text, const char *end, char separator)
{
    for (;;) {
        if (end > text && (is_among(end[-1], " \t]}),") || end[-1] == separator))
            end--;
        else if (end - text >= 2 && end[-1] == '"' && end[-2] == '"')
            end -= 2;
        else
            return end;
    }
}

/* A packed row may be one field of a spreadsheet, or a line out of a program. */
static void unquote_row(struct row_lexer *lexer)
{
    const char *first = lexer->at, *end = lexer->end;

    while (end > first && is_among(end[-1], " \t,;"))
        end--;
    while (first < end && end[-1] == '"' && is_among(*first, " \t"))
        first++;
    if (end - first >= 2 && *first == '"' && end[-1] == '"') {
        lexer->at = first + 1;
        lexer->end = end - 1;
    }
}

struct row_lexer lexer_open(const char *line, size_t length, char separator)
{
    struct row_lexer lexer = {.at = line, .end = line + length, .separator = separator};

    if (separator == PACKED)
        unquote_row(&lexer);
    else
        lexer.end = end_of_cells(lexer.at, lexer.end, separator);
    while (separator != PACKED && lexer.at < lexer.end && is_among(*lexer.at, " [{("))
        lexer.at++;
    lexer.next_column = lexer.at - line + 1;
    return lexer;
}

void lexer_simplify(const char **text, size_t *length)
{
    const char *const value = *text;
    const bool is_true = *length == 4 && strncasecmp(value, "true", 4) == 0;

    if (is_true || (*length == 5 && strncasecmp(value, "false", 5) == 0)) {
        *text = is_true ? "1" : "0";
        *length = 1;
    } else if (*length > 1 && (isdigit((unsigned char)value[0]) || value[0] == '-')) {
        size_t end = *length;
        if (end > 4 && strncasecmp(value + end - 4, "e+00", 4) == 0) /* as NumPy saves them */
            *length = end -= 4;
        while (end > 1 && value[end - 1] == '0')
            end--;
        if (end > 1 && value[end - 1] == '.')
            *length = end - 1;
    }
}

bool lexer_is_cell(const char *text, size_t length)
{
    size_t at = text[0] == '-';

    if (text_length_at(text, length) == length)
        return true;
    if (text[at] == '0' || length > LONGEST_NUMBER)
        return false;
    while (at < length && isdigit((unsigned char)text[at]))
        at++;
    return at == length;
}

static void tidy_field(struct row_lexer *lexer)
{
    while (lexer->length > 0 && is_among(lexer->text[lexer->length - 1], " \t"))
        lexer->length--;
    if (lexer->length >= 2 && is_among(lexer->text[0], "\"'") &&
        lexer->text[lexer->length - 1] == lexer->text[0]) {
        lexer->text++;
        lexer->length -= 2;
    }
    lexer_simplify(&lexer->text, &lexer->length);
    if (lexer->length == 0) {
        lexer->text = " ";
        lexer->length = 1;
    }
}

static void take_field(struct row_lexer *lexer)
{
    const char separator = lexer->separator, also = (char)(separator == ' ' ? '\t' : separator);
    const char *at = lexer->at;

    while (at < lexer->end && (*at == ' ' || (*at == '\t' && separator != '\t')))
        at++;
    lexer->column = lexer->next_column + (at - lexer->at);
    lexer->text = at;
    if (lexer->end - at >= 3 && (at[0] == '"' || at[0] == '\'') && at[2] == at[0])
        at += 3; /* even a separator is a cell between quotes */
    while (at < lexer->end && *at != separator && *at != also)
        at++;
    lexer->length = (size_t)(at - lexer->text);
    lexer->at = at + (at < lexer->end);
    lexer->next_column = lexer->column + (long)text_count(lexer->text, lexer->length) + 1;
    if (lexer->length != 1)
        tidy_field(lexer);
}

bool lexer_next(struct row_lexer *lexer)
{
    if (lexer->at >= lexer->end)
        return false;
    if (lexer->separator != PACKED) {
        take_field(lexer);
        return true;
    }
    lexer->column = lexer->next_column++;
    lexer->text = *lexer->at == '\t' ? " " : lexer->at;
    lexer->length = text_length_at(lexer->at, (size_t)(lexer->end - lexer->at));
    lexer->at += lexer->length;
    return true;
}
