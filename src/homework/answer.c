#include "homework/answer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "formats/lines.h"
#include "homework/copy.h"
#include "homework/events.h"
#include "homework/marking.h"
#include "homework/routes.h"

enum {
    TEXT_BYTES_PER_STEP = 16,  /* "(1000, 1000) -> " */
    TRACE_BYTES_PER_STEP = 96, /* a line of `trace --json` */
    SHOWN_BYTES = 1 << 20,     /* of text that never ends, no more than this is looked into */
    LEAST_PARTS = 16
};

/* The lines that are not events, each ending with a zero byte. */
struct prose {
    char *text;
    size_t size, capacity;
};

bool answer_add_step(struct answer *answer, enum step_kind kind, struct place place,
                     struct failure *failure)
{
    if (answer->step_count == answer->most_steps) {
        if (!answer_is_cut(answer))
            failure_set(&answer->stop, 0, 0, "the answer is over the limit of %zu steps",
                        answer->most_steps);
        return true;
    }

    struct answer_step *const steps =
        array_reserve(answer->steps, &answer->step_capacity, answer->step_count + 1, sizeof *steps);
    if (steps == NULL)
        return fail_memory(failure);
    answer->steps = steps;
    steps[answer->step_count++] = (struct answer_step){kind, place};
    return true;
}

bool answer_add_move(struct answer *answer, enum direction direction, struct failure *failure)
{
    const struct place move = {direction_rows(direction), direction_cols(direction)};

    return answer_add_step(answer, STEP_MOVE, move, failure);
}

bool answer_add_part(struct answer *answer, enum answer_form form, size_t first,
                     struct failure *failure)
{
    if (answer->part_count == answer->most_parts) {
        if (!answer_is_cut(answer))
            failure_set(&answer->stop, 0, 0, "the answer is over the limit of %zu paths",
                        answer->most_parts);
        return true;
    }

    struct answer_part *const parts =
        array_reserve(answer->parts, &answer->part_capacity, answer->part_count + 1, sizeof *parts);
    if (parts == NULL)
        return fail_memory(failure);
    answer->parts = parts;
    parts[answer->part_count++] = (struct answer_part){form, first, answer->step_count - first};
    return true;
}

/* Takes out the escape sequences of a program that prints in colour. */
static void strip_colours(char *text)
{
    char *kept = strchr(text, '\033');

    if (kept == NULL)
        return;
    for (const char *from = kept; *from != '\0';) {
        if (from[0] == '\033' && from[1] == '[') {
            from += 2 + strspn(from + 2, "0123456789;?");
            from += isalpha((unsigned char)*from) != 0;
        } else {
            *kept++ = *from++;
        }
    }
    *kept = '\0';
}

static bool take_line(struct answer *answer, struct prose *prose, char *line, long number,
                      struct failure *failure)
{
    struct answer_step event;

    strip_colours(line);
    switch (event_read(line, &event, &answer->is_our_trace)) {
    case EVENT_LINE_WHOLE:
        return answer_add_step(answer, event.kind, event.place, failure);
    case EVENT_LINE_BROKEN:
        failure_set(&answer->stop, number, 0, "this event lacks its row or column");
        return true;
    default:
        break;
    }

    const size_t size = strlen(line) + 1;
    char *const text = array_reserve(prose->text, &prose->capacity, prose->size + size, 1);
    if (text == NULL)
        return fail_memory(failure);
    prose->text = text;
    memcpy(text + prose->size, line, size);
    prose->size += size;
    return true;
}

/* A JSON array of events is cut into one line for each. */
static bool take_objects(struct answer *answer, struct prose *prose, char *line, long number,
                         struct failure *failure)
{
    if (strncmp(line, "[{", 2) != 0 || strstr(line, "push") == NULL)
        return take_line(answer, prose, line, number, failure);
    for (char *rest, *object = strtok_r(line, "}", &rest); object != NULL;
         object = strtok_r(NULL, "}", &rest))
        if (!take_line(answer, prose, object + strspn(object, "[], "), number, failure))
            return false;
    return true;
}

/* A program that loops without a line break has still printed something to show. */
static bool take_endless_line(struct answer *answer, struct prose *prose, struct lines *lines,
                              struct failure *failure)
{
    char head[BUFSIZ + 1];

    head[lines_take_bytes(lines, head, BUFSIZ)] = '\0';
    return take_line(answer, prose, head, lines->number + 1, failure);
}

static bool take_lines(struct answer *answer, struct prose *prose, FILE *in,
                       struct failure *failure)
{
    const uint64_t most_text = (uint64_t)answer->most_steps * TEXT_BYTES_PER_STEP;
    const uint64_t most_bytes = (uint64_t)answer->most_steps * TRACE_BYTES_PER_STEP;
    uint64_t bytes = 0;
    struct lines lines;
    char limit[64];
    bool ok = true;

    snprintf(limit, sizeof limit, "the limit of %ju bytes", (uintmax_t)most_text);
    if (!lines_open(&lines, in, (size_t)MIN(most_text, SIZE_MAX / 2), limit, &answer->stop)) {
        *failure = answer->stop;
        return false;
    }
    while (ok && !answer_is_cut(answer) && lines_next(&lines)) {
        bytes += lines.length;
        ok = take_objects(answer, prose, lines_string(&lines), lines.number, failure);
        if ((size_t)lines.number > answer->most_steps)
            failure_set(&answer->stop, 0, 0, "the answer is over the limit of %zu lines",
                        answer->most_steps);
        else if (prose->size > most_text || bytes > most_bytes)
            failure_set(&answer->stop, 0, 0, "the answer is over the limit of %ju bytes",
                        (uintmax_t)(bytes > most_bytes ? most_bytes : most_text));
    }
    if (ok && lines.failed && lines.filled - lines.next > lines.longest)
        ok = take_endless_line(answer, prose, &lines, failure);
    lines_close(&lines);
    return ok;
}

/* With no push, the lines that looked like pops were mere talk. */
static bool close_trace(struct answer *answer, struct failure *failure)
{
    for (size_t i = 0; i < answer->step_count; i++)
        if (answer->steps[i].kind != STEP_POP)
            return answer_add_part(answer, FORM_TRACE, 0, failure);
    answer->step_count = 0;
    return true;
}

/* A maze printed with no marks, or not understood, counts only if the answer has nothing else. */
static bool settle_drawing(struct answer *answer, const struct copy *copy, enum denial denial,
                           struct failure *failure)
{
    const size_t first = answer->step_count;
    const bool is_alone = answer->part_count == 0;
    const bool counts =
        copy->kind == COPY_MARKED || (copy->kind != COPY_NONE && is_alone && denial == DENIAL_NONE);

    answer->denies_path = denial == DENIAL_PLAIN || (denial == DENIAL_FAINT && is_alone);
    if (counts && denial != DENIAL_PLAIN && !answer->gives_up) {
        if (!marking_read(answer, copy, failure))
            return false;
        answer->denies_path &= answer->drawing_flaw[0] != '\0';
        if (!answer->denies_path)
            return answer_add_part(answer, FORM_DRAWING, first, failure);
    }
    return !answer->denies_path ||
           answer_add_part(answer, FORM_NO_PATH, answer->step_count, failure);
}

static bool read_prose(struct answer *answer, struct prose *prose, const struct maze *maze,
                       struct failure *failure)
{
    struct copy copy;
    enum denial denial;

    if (prose->size == 0)
        return true;
    if (answer_is_cut(answer) && prose->size > SHOWN_BYTES) {
        prose->size = SHOWN_BYTES;
        prose->text[SHOWN_BYTES - 1] = '\0';
    }

    const bool ok = copy_find(&copy, maze, prose->text, prose->size, failure) &&
                    routes_read(answer, maze, prose->text, prose->size, &denial, failure) &&
                    settle_drawing(answer, &copy, denial, failure);
    copy_free(&copy);
    return ok;
}

bool answer_read(struct answer *answer, FILE *in, const struct maze *maze, struct failure *failure)
{
    const size_t cells = (size_t)maze->rows * (size_t)maze->cols;
    struct prose prose = {0};

    *answer = (struct answer){
        .most_steps = ANSWER_MOST_STEPS + ANSWER_STEPS_PER_CELL * cells,
        .most_parts = LEAST_PARTS + MAZE_MOST_CELLS / maze_bytes(maze), /* each needs a scene */
    };

    const bool ok = take_lines(answer, &prose, in, failure) && close_trace(answer, failure) &&
                    read_prose(answer, &prose, maze, failure);
    free(prose.text);
    if (!ok)
        answer_free(answer);
    return ok;
}

bool answer_load(struct answer *answer, const char *path, const struct maze *maze,
                 struct failure *failure)
{
    FILE *const in = input_open(path, failure);

    if (in == NULL)
        return false;

    const bool ok = answer_read(answer, in, maze, failure);
    input_close(in);
    return ok;
}

void answer_free(struct answer *answer)
{
    free(answer->steps);
    free(answer->parts);
    *answer = (struct answer){0};
}
