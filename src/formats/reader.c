#include "formats/reader.h"

#include <stdarg.h>
#include <string.h>

#include "base/text.h"

enum {
    MOST_SKIPPED_LINES = 100000,
    MOST_SKIPPED_BYTES = MAZE_MOST_CELLS /* a note may be the solution, at a letter a move */
};

void source_assume(struct source *source, const char *format, ...)
{
    char *const assumed = source->reading->assumed;
    char words[sizeof source->reading->assumed];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);
    text_append(assumed, sizeof words, "%s%s", assumed[0] == '\0' ? "" : "; ", words);
    text_clean(assumed);
}

bool source_skip(struct source *source)
{
    source->has_notes |= lines_indent(&source->lines) < source->lines.length;
    source->skipped_bytes += source->lines.length;
    if (++source->skipped_lines > MOST_SKIPPED_LINES || source->skipped_bytes > MOST_SKIPPED_BYTES)
        return source_fail(source, 0,
                           "over the limit of %d lines or 2^28 bytes that are no part of a maze",
                           MOST_SKIPPED_LINES);
    return true;
}

bool source_skip_to(struct source *source, long line)
{
    while (source->lines.number + 1 < line && lines_next(&source->lines))
        if (!source_skip(source))
            return false;
    return !source->lines.failed;
}

bool source_blame_line(struct source *source)
{
    if (source->failure->line == 0)
        source->failure->line = source->lines.number;
    return false;
}

int line_numbers(const char *text, size_t length, const char *punctuation, int64_t *numbers,
                 int most)
{
    int count = 0;
    bool in_number = false;

    for (size_t at = 0; at < length; at++) {
        const bool is_digit = text[at] >= '0' && text[at] <= '9';

        if (is_digit && !in_number) {
            if (count == most)
                return -1;
            numbers[count++] = 0;
        }
        if (is_digit && numbers[count - 1] < INT64_MAX / 100)
            numbers[count - 1] = numbers[count - 1] * 10 + (text[at] - '0');
        if (!is_digit && text[at] != ' ' && text[at] != '\t' && !strchr(punctuation, text[at]))
            return -1;
        in_number = is_digit;
    }
    return count;
}
