#include "run/infer/expression.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "run/infer/access_path.h"
#include "run/record/history.h"

enum {
    DEEPEST = 8, /* brackets and macros, one inside another */
    LARGEST = 1 << 24,
    NAME_SIZE = 64
};

bool expression_skip(struct expression_reader *reader, const char *text)
{
    reader->at += strspn(reader->at, " \t");
    if (strncmp(reader->at, text, strlen(text)) != 0)
        return false;
    reader->at += strlen(text);
    return true;
}

static struct value integer(long number)
{
    return labs(number) < LARGEST ? (struct value){VALUE_INTEGER, (int)number} : (struct value){0};
}

static void read_name(struct expression_reader *reader, char name[NAME_SIZE])
{
    size_t length = 0;

    expression_skip(reader, "");
    while (length + 1 < NAME_SIZE && (isalnum((unsigned char)*reader->at) || *reader->at == '_' ||
                                      (unsigned char)*reader->at >= 0x80))
        name[length++] = *reader->at++;
    name[length] = '\0';
}

static struct value find_field(const struct expression_reader *reader, struct value whole,
                               const char *name)
{
    const uint32_t length = history_length(reader->recording, whole, reader->event);

    for (uint32_t i = 0; i < length && i < MOST_ACCESSES; i++) {
        const struct object_entry field = history_entry(reader->recording, whole, reader->event, i);

        if (field.key.kind == VALUE_STRING &&
            access_name_matches(recording_text(reader->recording, field.key), name, strlen(name)))
            return field.value;
    }
    return (struct value){0};
}

static struct value find_macro(const struct expression_reader *reader, const char *name)
{
    const struct recording *const recording = reader->recording;
    char defined[NAME_SIZE];

    for (uint32_t file = 0; file < recording->file_count; file++)
        for (uint32_t line = 1; line <= recording->files[file].line_count; line++) {
            struct expression_reader macro = *reader;

            macro.at = recording_source_line(recording, file, line);
            if (!expression_skip(&macro, "#define"))
                continue;
            read_name(&macro, defined);
            if (strcmp(defined, name) == 0)
                return expression_read(&macro);
        }
    return (struct value){0};
}

static struct value find_variable(const struct expression_reader *reader, const char *name)
{
    const uint32_t call = reader->recording->events[reader->event].call;
    const struct value own = value_of_object(reader->recording->calls[call].variables);
    const uint32_t globals = recording_function(reader->recording, call)->globals;
    struct value value = find_field(reader, own, name);

    if (value.kind == VALUE_ABSENT)
        value = find_field(reader, find_field(reader, own, "this"), name);
    if (value.kind == VALUE_ABSENT && globals != NO_INDEX)
        value = find_field(reader, value_of_object(globals), name);
    return value.kind != VALUE_ABSENT ? value : find_macro(reader, name);
}

static struct value length_of(const struct expression_reader *reader, struct value value)
{
    if (value.kind == VALUE_OBJECT)
        return integer(history_length(reader->recording, value, reader->event));
    if (value.kind != VALUE_STRING)
        return (struct value){0};

    const char *const text = recording_text(reader->recording, value);

    return integer((long)text_count(text, strlen(text)));
}

static struct value read_until(struct expression_reader *reader, const char *bracket)
{
    const struct value value = expression_read(reader);

    return expression_skip(reader, bracket) ? value : (struct value){0};
}

/* Follows any subscripts and fields. */
static struct value read_parts(struct expression_reader *reader, struct value value)
{
    char name[NAME_SIZE];

    while (value.kind != VALUE_ABSENT) {
        if (expression_skip(reader, "[")) {
            const struct value index = read_until(reader, "]");

            if (index.kind != VALUE_INTEGER)
                return (struct value){0};
            value = history_entry(reader->recording, value, reader->event, (uint32_t)index.number)
                        .value;
        } else if (expression_skip(reader, ".") || expression_skip(reader, "->")) {
            read_name(reader, name);

            const struct value field = find_field(reader, value, name);
            const bool is_length = strcmp(name, "length") == 0 || strcmp(name, "size") == 0;

            value = field.kind == VALUE_ABSENT && is_length ? length_of(reader, value) : field;
            expression_skip(reader, "()");
        } else {
            break;
        }
    }
    return value;
}

static struct value read_term(struct expression_reader *reader)
{
    char name[NAME_SIZE];

    if (expression_skip(reader, "("))
        return read_until(reader, ")");
    if (expression_skip(reader, "len("))
        return length_of(reader, read_until(reader, ")"));
    if (*reader->at == '-')
        return integer(0); /* from which the next term is then taken */
    read_name(reader, name);
    if (isdigit((unsigned char)name[0]))
        return integer(strtol(name, NULL, 0));
    return name[0] != '\0' ? read_parts(reader, find_variable(reader, name)) : (struct value){0};
}

struct value expression_read(struct expression_reader *reader)
{
    if (reader->depth == DEEPEST)
        return (struct value){0};
    reader->depth++;

    struct value sum = read_term(reader);

    while (sum.kind == VALUE_INTEGER &&
           (expression_skip(reader, "+") || expression_skip(reader, "-"))) {
        const int sign = reader->at[-1] == '+' ? 1 : -1;
        const struct value term = read_term(reader);

        sum = term.kind == VALUE_INTEGER ? integer(sum.number + sign * term.number)
                                         : (struct value){0};
    }
    reader->depth--;

    /* A product or a quotient is not worked out, but a comment may follow. */
    if (*reader->at == '*' || *reader->at == '%' ||
        (*reader->at == '/' && (reader->recording->language == SOURCE_PYTHON ||
                                (reader->at[1] != '/' && reader->at[1] != '*'))))
        return (struct value){0};
    return sum;
}
