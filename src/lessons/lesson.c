#include "lessons/lesson.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/text.h"
#include "explain/narration.h"
#include "lessons/rehearsal.h"
#include "solvers/solvers.h"

enum {
    DEFAULT_SEED = 1 /* a lesson's mouse runs the same way in every lecture */
};

struct parser {
    const struct maze *maze;
    struct lesson *lesson;
    struct lesson_setup setup;
    struct rehearsal rehearsal;
    int act;
    long solver_line; /* of a solver line that has no caption yet, or 0 */
    struct failure *failure;
};

/* The words of a line, cut out of a copy of it one by one. */
struct words {
    char text[SENTENCE_SIZE];
    char *rest;
};

static char *next_word(struct words *words)
{
    return strtok_r(words->rest == NULL ? words->text : NULL, LESSON_BLANKS ",=", &words->rest);
}

static bool read_option(struct run_options *run, const char *name, struct words *words,
                        struct failure *failure)
{
    const bool is_switch = run_option_is_switch(name);
    const char *const value = is_switch ? NULL : next_word(words);

    if (!is_switch && value == NULL)
        return fail(failure, "--%.40s needs a value", name);
    return run_options_set(run, name, value, failure) && run_options_check(run, failure);
}

static bool read_solvers(struct lesson_setup *setup, struct words *words, struct failure *failure)
{
    setup->run_count = 0;
    for (const char *word; (word = next_word(words)) != NULL;) {
        if (strcasecmp(word, "vs") == 0 || strcasecmp(word, "and") == 0)
            continue;
        if (strncmp(word, "--", 2) == 0 && setup->run_count > 0) {
            if (!read_option(&setup->runs[setup->run_count - 1], word + 2, words, failure))
                return false;
            continue;
        }
        if (setup->run_count == LESSON_MOST_RUNS)
            return fail(failure, "at most %d solvers can be compared", LESSON_MOST_RUNS);
        setup->runs[setup->run_count] = (struct run_options){.seed = DEFAULT_SEED};
        if (!solver_choose(&setup->runs[setup->run_count++], word, failure))
            return false;
    }
    return setup->run_count > 0 || fail(failure, "this line names no solver");
}

static int index_of(const char *word, const char *const *names, size_t count)
{
    for (size_t i = 0; word != NULL && i < count; i++)
        if (strcasecmp(word, names[i]) == 0)
            return (int)i;
    return -1;
}

static bool read_panes(struct lesson_setup *setup, struct words *words, struct failure *failure)
{
    static const char *const names[] = {"none", "code", "tree", "calls", "stack", "queue", "trail"};
    static const unsigned panes[] = {0, LESSON_PANE_CODE, LESSON_PANE_TREE, LESSON_PANE_CALLS};

    setup->panes = 0;
    for (const char *word; (word = next_word(words)) != NULL;) {
        const int index = index_of(word, names, COUNT_OF(names));

        if (index < 0)
            return fail(failure, "the panes are calls, code and tree, or none; not '%.40s'", word);
        setup->panes |= panes[MIN((size_t)index, COUNT_OF(panes) - 1)];
    }
    return true;
}

static bool read_overlay(struct lesson_setup *setup, struct words *words, struct failure *failure)
{
    static const char *const names[] = {"none", "order", "distance"};
    const int index = index_of(next_word(words), names, COUNT_OF(names));

    if (index < 0 || next_word(words) != NULL)
        return fail(failure, "the overlay is one of none, order and distance");
    setup->overlay = (enum lesson_overlay)index;
    return true;
}

static const struct setting {
    const char *key;
    bool (*read)(struct lesson_setup *setup, struct words *words, struct failure *failure);
} settings[] = {
    {"solver", read_solvers}, {"solvers", read_solvers}, {"compare", read_solvers},
    {"pane", read_panes},     {"panes", read_panes},     {"overlay", read_overlay},
};

static bool read_setting(struct parser *parser, const struct setting *setting,
                         const struct header *header)
{
    struct words words = {0};

    if (snprintf(words.text, sizeof words.text, "%s", header->value) >= (int)sizeof words.text)
        return fail(parser->failure, "this line is over the limit of %zu characters",
                    sizeof words.text - 1);
    if (setting->read == read_solvers)
        parser->solver_line = header->line;
    return setting->read(&parser->setup, &words, parser->failure);
}

static bool caption_fits(const char *text)
{
    size_t lines = 1, column = 0;

    while (*text != '\0') {
        const size_t bytes = strcspn(text, " "), width = text_count(text, bytes);
        const size_t blanks = strspn(text + bytes, " ");

        if (column > 0 && column + width > LESSON_LINE_WIDTH) {
            lines++;
            column = 0;
        }
        for (column += width; column > LESSON_LINE_WIDTH; column -= LESSON_LINE_WIDTH)
            lines++;
        column += blanks;
        text += bytes + blanks;
    }
    return lines <= LESSON_LINES;
}

/* With no moment, the caption stays at the step of the one before. */
static bool add_caption(struct parser *parser, const char *moment, const char *text, long line)
{
    struct lesson *const lesson = parser->lesson;

    if (text[0] == '\0')
        return fail(parser->failure, "this caption has no text");
    if (!caption_fits(text))
        return fail(parser->failure,
                    "a caption has %d lines of %d characters; put the rest on a '; then:' line",
                    LESSON_LINES, LESSON_LINE_WIDTH);
    if (parser->solver_line != 0 || lesson->count == 0) {
        parser->act += lesson->count > 0;
        parser->solver_line = 0;
        if (!rehearsal_begin(&parser->rehearsal, parser->maze, &parser->setup, parser->failure))
            return false;
    }
    if (moment != NULL && !rehearsal_seek(&parser->rehearsal, moment, parser->failure))
        return false;

    struct caption *const captions =
        array_reserve(lesson->captions, &lesson->capacity, lesson->count + 1, sizeof *captions);
    if (captions == NULL)
        return fail_memory(parser->failure);
    lesson->captions = captions;
    captions[lesson->count++] =
        (struct caption){text, line, parser->act, parser->rehearsal.step, parser->setup};
    return true;
}

static bool check_claims(struct parser *parser, const char *run, const char *claims)
{
    if (parser->lesson->count == 0 || parser->solver_line != 0)
        return fail(parser->failure, "an expect line belongs under the caption that it is about");

    const struct scene *const scene = rehearsal_find_run(&parser->rehearsal, run, parser->failure);
    return scene != NULL && claims_hold(scene, claims, parser->failure);
}

/* Lines with other keys are the maze's own notes. */
static bool read_header(struct parser *parser, const struct header *header)
{
    const char *key = header->key, *value = header->value;
    const char *const colon = strchr(value, ':');
    char words[SENTENCE_SIZE];

    if (key[0] == '\0' && colon != NULL) { /* several words, and no blank after their colon */
        snprintf(words, sizeof words, "%.*s", (int)(colon - value), value);
        key = words;
        value = colon + 1 + strspn(colon + 1, LESSON_BLANKS);
    }
    if (after_word(key, "at") != NULL)
        return add_caption(parser, after_word(key, "at"), value, header->line);
    if (strcasecmp(key, "then") == 0)
        return add_caption(parser, NULL, value, header->line);
    if (after_word(key, "expect") != NULL)
        return check_claims(parser, after_word(key, "expect"), value);
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        if (strcasecmp(key, settings[i].key) == 0)
            return read_setting(parser, &settings[i], header);
    return true;
}

static bool read_headers(struct parser *parser)
{
    for (size_t i = 0; i < parser->maze->header_count; i++)
        if (!read_header(parser, &parser->maze->headers[i])) {
            parser->failure->line = parser->maze->headers[i].line;
            return false;
        }
    if (parser->lesson->count == 0)
        return fail(parser->failure, "this maze has no captions; a lesson is in mazewalk's own "
                                     "format, with lines such as '; at start: TEXT'");
    if (parser->solver_line != 0)
        return fail_at(parser->failure, parser->solver_line, 0,
                       "no caption follows this line; it applies to the captions below it");
    return true;
}

bool lesson_parse(struct lesson *lesson, const struct maze *maze, struct failure *failure)
{
    const char *const title = maze_header(maze, "title");
    struct parser parser = {
        .maze = maze,
        .lesson = lesson,
        .setup = {.runs = {{.algorithm = solvers[0]}},
                  .run_count = 1,
                  .panes = LESSON_PANE_CALLS | LESSON_PANE_CODE},
        .failure = failure,
    };

    *lesson = (struct lesson){.title = title != NULL ? title : ""};

    const bool done = read_headers(&parser);
    rehearsal_end(&parser.rehearsal);
    if (!done)
        lesson_free(lesson);
    return done;
}

void lesson_free(struct lesson *lesson)
{
    free(lesson->captions);
    *lesson = (struct lesson){0};
}
