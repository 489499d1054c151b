#include "lessons/lesson.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/text.h"
#include "explain/narration.h"
#include "lessons/claims.h"
#include "lessons/moment.h"
#include "lessons/words.h"

struct parser {
    const struct maze *maze;
    struct lesson *lesson;
    struct lesson_setup setup;
    struct dry_run dry_run;
    int part;
    long solver_line; /* of a solver line that has no caption yet, or 0 */
    struct failure *failure;
};

static const struct setting {
    const char *key;
    bool (*read)(struct lesson_setup *setup, const char *text, struct failure *failure);
} settings[] = {
    {"solver", setup_read_solvers},  {"solvers", setup_read_solvers},
    {"compare", setup_read_solvers}, {"pane", setup_read_panes},
    {"panes", setup_read_panes},     {"overlay", setup_read_overlay},
};

static bool read_setting(struct parser *parser, const struct setting *setting,
                         const struct header *header)
{
    if (setting->read == setup_read_solvers)
        parser->solver_line = header->line;
    return setting->read(&parser->setup, header->value, parser->failure);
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
        parser->part += lesson->count > 0;
        parser->solver_line = 0;
        if (!dry_run_begin(&parser->dry_run, parser->maze, &parser->setup, parser->failure))
            return false;
    }
    if (moment != NULL && !moment_seek(&parser->dry_run, moment, parser->failure))
        return false;

    struct caption *const captions =
        array_reserve(lesson->captions, &lesson->capacity, lesson->count + 1, sizeof *captions);
    if (captions == NULL)
        return fail_memory(parser->failure);
    lesson->captions = captions;
    captions[lesson->count++] = (struct caption){
        .text = text,
        .question = strstr(text, "Predict:"),
        .line = line,
        .part = parser->part,
        .setup = parser->setup,
        .step = parser->dry_run.step,
    };
    return true;
}

static bool check_claims(struct parser *parser, const char *run, const char *claims)
{
    if (parser->lesson->count == 0 || parser->solver_line != 0)
        return fail(parser->failure, "an expect line belongs under the caption that it is about");

    const struct scene *const scene = dry_run_find(&parser->dry_run, run, parser->failure);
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
        value = colon + 1 + strspn(colon + 1, BLANKS);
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
        .setup = setup_default(),
        .failure = failure,
    };

    *lesson = (struct lesson){.title = title != NULL ? title : ""};

    const bool done = read_headers(&parser);
    dry_run_end(&parser.dry_run);
    if (!done)
        lesson_free(lesson);
    return done;
}

void lesson_free(struct lesson *lesson)
{
    free(lesson->captions);
    *lesson = (struct lesson){0};
}
