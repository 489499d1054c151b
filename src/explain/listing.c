#include "explain/listing.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum {
    LINE_SIZE = 128
};

bool listing_add(struct listing *listing, struct listed_line line, struct failure *failure)
{
    struct listed_line *const lines = array_reserve(listing->lines, &listing->capacity,
                                                    (size_t)listing->count + 1, sizeof *lines);

    if (lines == NULL)
        return fail_memory(failure);
    listing->lines = lines;
    line.text = strdup(line.text);
    if (line.text == NULL)
        return fail_memory(failure);
    lines[listing->count++] = line;
    listing->highest_number = MAX(listing->highest_number, line.number);
    listing->width = MAX(listing->width, (int)text_count(line.text, strlen(line.text)));
    return true;
}

bool listing_make(struct listing *listing, const struct run_options *options,
                  enum language language, struct failure *failure)
{
    const struct run_options effect = run_options_in_effect(options);
    const struct code_line *const *const code = effect.algorithm->code;

    *listing =
        (struct listing){code[language] != NULL ? language : LANGUAGE_PSEUDOCODE, .count = 0};
    for (const struct code_line *line = code[listing->language]; line->text != NULL; line++) {
        char text[LINE_SIZE];

        if (!code_line_is_shown(line, &effect))
            continue;
        code_line_fill_in(line, &effect, listing->language, text, sizeof text);

        const struct listed_line listed = {text, line->label,
                                           .is_faulty = code_line_is_faulty(line, &effect)};
        if (!listing_add(listing, listed, failure)) {
            listing_free(listing);
            return false;
        }
    }
    return true;
}

void listing_free(struct listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->lines[i].text);
    free(listing->lines);
    *listing = (struct listing){0};
}

int listing_index(const struct listing *listing, int label)
{
    for (int i = 0; i < listing->count && label != NO_LABEL; i++)
        if (listing->lines[i].label == label)
            return i;
    return NO_LINE;
}

int listing_nearest(const struct listing *listing, int label)
{
    for (; label != NO_LABEL; label--)
        if (listing_index(listing, label) != NO_LINE)
            return listing_index(listing, label);
    return NO_LINE;
}
