/* Cuts a line of a grid into its cells. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "formats/grid/grid.h"

enum {
    LONGEST_NUMBER = 4
};

static bool is_among(char character, const char *set)
{
    for (; *set != '\0'; set++)
        if (*set == character)
            return true;
    return false;
}

/* Leaves out what ends a row but is no cell: brackets, separators and empty quotes. */
static const char *end_of_cells(const char *text, const char *end, char separator)
{
    for (;;) {
        if (end > text && (is_among(end[-1], " \t]},") || end[-1] == separator))
            end--;
        else if (end - text >= 2 && end[-1] == '"' && end[-2] == '"')
            end -= 2;
        else
            return end;
    }
}

/* A packed row may be one field of a spreadsheet, or a line out of a program. */
static void unquote(struct fields *fields)
{
    const char *first = fields->at, *end = fields->end;

    while (end > first && is_among(end[-1], " \t,;"))
        end--;
    while (first < end && end[-1] == '"' && is_among(*first, " \t"))
        first++;
    if (end - first >= 2 && *first == '"' && end[-1] == '"') {
        fields->at = first + 1;
        fields->end = end - 1;
    }
}

struct fields fields_of(const struct lines *line, char separator)
{
    struct fields fields = {
        .at = line->text, .end = line->text + line->length, .separator = separator};

    if (separator != PACKED) {
        fields.end = end_of_cells(fields.at, fields.end, separator);
        while (fields.at < fields.end && is_among(*fields.at, " [{"))
            fields.at++;
    } else {
        unquote(&fields);
    }
    fields.next_column = fields.at - line->text + 1;
    return fields;
}

void field_simplify(const char **text, size_t *length)
{
    const char *const value = *text;

    if (*length == 4 && strncasecmp(value, "true", 4) == 0) {
        *text = "1";
        *length = 1;
    } else if (*length == 5 && strncasecmp(value, "false", 5) == 0) {
        *text = "0";
        *length = 1;
    } else if (*length > 1 && (isdigit((symbol)value[0]) || value[0] == '-')) {
        size_t end = *length;
        if (end > 4 && strncasecmp(value + end - 4, "e+00", 4) == 0) /* as NumPy saves them */
            *length = end -= 4;
        while (end > 1 && value[end - 1] == '0')
            end--;
        if (end > 1 && value[end - 1] == '.')
            *length = end - 1;
    }
}

bool field_is_cell(const char *text, size_t length)
{
    size_t at = text[0] == '-';

    if (character_length(text, length) == length)
        return true;
    if (text[at] == '0' || length > LONGEST_NUMBER)
        return false;
    while (at < length && isdigit((symbol)text[at]))
        at++;
    return at == length;
}

static void tidy(struct fields *fields)
{
    while (fields->length > 0 && is_among(fields->text[fields->length - 1], " \t"))
        fields->length--;
    if (fields->length >= 2 && is_among(fields->text[0], "\"'") &&
        fields->text[fields->length - 1] == fields->text[0]) {
        fields->text++;
        fields->length -= 2;
    }
    field_simplify(&fields->text, &fields->length);
    if (fields->length == 0) {
        fields->text = " ";
        fields->length = 1;
    }
}

static bool take_character(struct fields *fields)
{
    static const char emoji_style[] = "\ufe0f"; /* only says how the one before it looks */
    const size_t style_length = strlen(emoji_style);

    if ((size_t)(fields->end - fields->at) >= style_length &&
        memcmp(fields->at, emoji_style, style_length) == 0)
        fields->at += style_length;
    if (fields->at == fields->end)
        return false;
    fields->column = fields->next_column++;
    fields->text = *fields->at == '\t' ? " " : fields->at;
    fields->length = character_length(fields->at, (size_t)(fields->end - fields->at));
    fields->at += fields->length;
    return true;
}

bool fields_next(struct fields *fields)
{
    const char separator = fields->separator, also = (char)(separator == ' ' ? '\t' : separator);
    const char *at = fields->at;

    if (at >= fields->end)
        return false;
    if (separator == PACKED)
        return take_character(fields);
    while (at < fields->end && (*at == ' ' || (*at == '\t' && separator != '\t')))
        at++;
    fields->column = fields->next_column += at - fields->at;
    fields->text = at;
    for (; at < fields->end && *at != separator && *at != also; at++)
        fields->next_column += (*at & 0xc0) != 0x80;
    fields->length = (size_t)(at - fields->text);
    fields->at = at + 1;
    fields->next_column++;
    if (fields->length != 1)
        tidy(fields);
    return true;
}
