#include "explain/listing.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "engine/algorithm.h"

static unsigned variants_of(const struct run_options *options)
{
    return (options->unmark ? CODE_UNMARK : 0) | (options->all ? CODE_ALL : 0) |
           (options->bug == BUG_NO_MARK ? CODE_NO_MARK : 0) |
           (options->bug == BUG_NO_GOAL_CHECK ? CODE_NO_GOAL_CHECK : 0) |
           (options->bug == BUG_IGNORE_RESULT ? CODE_IGNORE_RESULT : 0);
}

static void write_order(char text[LISTING_WIDTH], const char *order, enum language language)
{
    if (strcmp(order, ORDER_HEADING) == 0)
        snprintf(text, LISTING_WIDTH, "%s",
                 language == LANGUAGE_PSEUDOCODE ? "ahead, left, back, right" : "turns(here)");
    else if (language == LANGUAGE_PSEUDOCODE)
        snprintf(text, LISTING_WIDTH, "%c, %c, %c, %c", order[0], order[1], order[2], order[3]);
    else
        snprintf(text, LISTING_WIDTH, "\"%s\"", order);
}

static void fill_in(char text[LISTING_WIDTH], const char *blank, const char *value)
{
    char rest[LISTING_WIDTH];

    for (char *at; (at = strstr(text, blank)) != NULL;) {
        snprintf(rest, sizeof rest, "%s", at + strlen(blank));
        *at = '\0';
        text_append(text, LISTING_WIDTH, "%s%s", value, rest);
    }
}

void listing_make(struct listing *listing, const struct run_options *options,
                  enum language language)
{
    const struct run_options effect = run_options_in_effect(options);
    const unsigned variants = variants_of(&effect);
    char order[LISTING_WIDTH];

    listing->language = effect.algorithm->code[language] != NULL ? language : LANGUAGE_PSEUDOCODE;
    listing->count = 0;
    write_order(order, effect.order, listing->language);
    for (const struct code_line *line = effect.algorithm->code[listing->language];
         line->text != NULL && listing->count < LISTING_LINES; line++) {
        if ((line->with != 0 && !(line->with & variants)) || (line->without & variants))
            continue;

        struct listed_line *const listed = &listing->lines[listing->count++];
        listed->label = line->label;
        listed->faulty = line->with & variants & CODE_BUGS;
        snprintf(listed->text, sizeof listed->text, "%s", line->text);
        fill_in(listed->text, "{order}", order);
        fill_in(listed->text, "{hand}", hand_name(effect.hand));
        fill_in(listed->text, "{other hand}", hand_name(!effect.hand));
    }
}

int listing_index(const struct listing *listing, int label)
{
    for (int i = 0; i < listing->count && label != NO_LABEL; i++)
        if (listing->lines[i].label == label)
            return i;
    return -1;
}

const char *language_name(enum language language)
{
    static const char *const names[LANGUAGES] = {"pseudocode", "C", "Python"};
    return names[language];
}
