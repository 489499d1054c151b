#include "homework/parse.h"

#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/text.h"
#include "formats/lines.h"
#include "homework/drawn_path.h"
#include "homework/ending_line.h"
#include "homework/events.h"

enum {
    TEXT_BYTES_PER_STEP = 16,  /* "(1000, 1000) -> " */
    TRACE_BYTES_PER_STEP = 96, /* a line of `trace --json` */
    SHOWN_BYTES = 1 << 20,     /* of text that never ends, no more than this is looked into */
    FIRST_PAUSE = 1 << 16,     /* events before has_read_enough is first asked... */
    PAUSE_FACTOR = 32,         /* ...and how many times more before each next time */
    SPARE_BYTES = 8            /* that text_take_line needs beyond the line */
};

struct answer_parser {
    struct answer *answer;
    const struct parse_options *options;
    char *text; /* the lines that are not events, each ending with a zero byte */
    size_t size, capacity;
    enum ending last_ending; /* of the last line that is not blank */
    struct answer_drawing drawing;
};

/* Reading the lines. */

static void take_line(struct answer_parser *parser, const char *raw, size_t length, long number)
{
    struct answer *const answer = parser->answer;

    if (event_read(answer, raw, number))
        return;

    char *const text =
        array_reserve(parser->text, &parser->capacity, parser->size + length + SPARE_BYTES, 1);
    answer->is_out_of_memory |= text == NULL;
    if (text == NULL)
        return;

    char *const line = text + parser->size;
    parser->text = text;
    memcpy(line, raw, length + 1);
    if (strpbrk(line, "\033\t") != NULL) { /* colours are dropped, and tabs become blanks */
        text_take_line(&raw, raw + length, 1, line, length + SPARE_BYTES);
        if (event_read(answer, line, number))
            return;
    }
    for (length = strlen(line); length > 0 && line[length - 1] == ' ';)
        line[--length] = '\0';

    const enum ending ending = ending_of_line(line, answer->maze);
    parser->last_ending = length > 0 ? ending : parser->last_ending;
    if (ending > answer->ending) {
        answer->ending = ending;
        failure_set(&answer->ending_line, number, 0, "%.160s%s", line + strspn(line, " "),
                    ending == ENDING_UNCLEAR ? ": this says more than \"no path\"" : "");
        text_clean(answer->ending_line.cause);
    }
    if (answer->ending < ENDING_TRACEBACK) /* a report quotes the source, which is no answer */
        parser->size += length + 1;
}

/* Reads the events, the ending and the drawing, and keeps the rest of the text. */
static bool take_lines(struct answer_parser *parser, FILE *in, struct failure *failure)
{
    struct answer *const answer = parser->answer;
    const struct parse_options *const options = parser->options;
    const uint64_t most_text = (uint64_t)answer->most_steps * TEXT_BYTES_PER_STEP;
    const uint64_t most_bytes = (uint64_t)answer->most_steps * TRACE_BYTES_PER_STEP;
    size_t pause = FIRST_PAUSE;
    struct lines lines;
    char text[BUFSIZ + 1];

    snprintf(text, sizeof text, "the limit of %ju bytes", (uintmax_t)most_text);
    if (!lines_open(&lines, in, (size_t)MIN(most_text, SIZE_MAX / 2), text, &answer->stop))
        return fail(failure, "%s", answer->stop.cause);
    while (!answer_is_cut(answer) && lines_next(&lines)) {
        take_line(parser, lines_string(&lines), lines.length, lines.number);
        if ((size_t)lines.number > answer->most_steps)
            answer_stop_at_limit(answer, answer->most_steps, "lines");
        else if (parser->size > most_text || lines.bytes_read > most_bytes)
            answer_stop_at_limit(answer, parser->size > most_text ? most_text : most_bytes,
                                 "bytes");
        if (answer->step_count == pause) {
            if (options->has_read_enough(answer, options->context))
                failure_set(&answer->stop, lines.number, 0, "the rest was not read");
            pause *= PAUSE_FACTOR;
        }
    }
    /* A program that loops without a line break has still printed something to show. */
    if (lines.failed && lines.filled - lines.next > lines.longest) {
        text[lines_take_bytes(&lines, text, BUFSIZ)] = '\0';
        take_line(parser, text, strlen(text), lines.number + 1);
    }
    lines_close(&lines);
    if (answer_is_cut(answer) && parser->size > SHOWN_BYTES) {
        parser->size = SHOWN_BYTES;
        parser->text[SHOWN_BYTES - 1] = '\0';
    }
    return parser->size == 0 ||
           drawing_find(&parser->drawing, answer->maze, parser->text, parser->size) ||
           fail_memory(failure);
}

/* The maze's own file may have symbols that look like marks. */
static bool is_echo(const struct answer_parser *parser)
{
    const char *const path = parser->options->maze_path;
    struct stat status;
    struct answer unused;
    struct answer_parser given = {&unused, .options = parser->options};
    FILE *const in = path != NULL && stat(path, &status) == 0 && S_ISREG(status.st_mode)
                         ? fopen(path, "rb")
                         : NULL;

    if (in == NULL)
        return false;
    answer_init(&unused, parser->answer->maze);

    const bool is_same =
        take_lines(&given, in, &(struct failure){0}) && given.drawing.kind == DRAWING_MARKED &&
        memcmp(given.drawing.symbols, parser->drawing.symbols, maze_bytes(unused.maze)) == 0;
    fclose(in);
    free(given.drawing.symbols);
    free(given.text);
    answer_free(&unused);
    return is_same;
}

/* Choosing the parts. Each way of answering gives way to a surer one. */

/* Events may also be objects in a JSON array, or run over several lines. */
static void take_event_objects(struct answer *answer, char *text)
{
    for (char *open = strchr(text, '{'); open != NULL; open = strchr(open + 1, '{')) {
        const size_t length = 1 + strcspn(open + 1, "{}");

        if (open[length] == '}' && event_read(answer, open, 0))
            memset(open, ' ', length);
    }
}

/* Pops alone are no trace, and pushes alone may be debugging output. */
static void add_trace(struct answer *answer)
{
    answer->is_debug_trace |= answer->pops == 0 && !answer->is_our_trace;
    if (answer->pops < answer->step_count)
        answer_add_part(answer, (struct answer_part){FORM_TRACE, 0, answer->step_count, false});
}

/* Adds the routes and the marks that count. Beside a surer answer, a route must be whole. */
static bool add_paths(struct answer_parser *parser, struct failure *failure)
{
    struct answer *const answer = parser->answer;
    const struct answer_drawing *const drawing = &parser->drawing;
    const size_t traces = answer->part_count;
    const bool has_marks = drawing->kind == DRAWING_MARKED && answer->ending < ENDING_DENIAL;
    enum route_rank least =
        traces > 0 || drawing->kind == DRAWING_UNKNOWN ? RANK_FRAGMENT : RANK_STRAY;

    if (has_marks || answer->ending >= ENDING_FAINT_DENIAL)
        least = RANK_WHOLE;

    const enum route_rank rank = routes_read(answer, parser->text, least);
    if (has_marks && drawing->rank >= rank && !drawn_path_read(answer, drawing, failure))
        return false;
    if (rank == RANK_NONE && answer->ending == ENDING_FAINT_DENIAL &&
        answer->drawing_flaw[0] != '\0')
        answer->part_count = traces; /* the marks are the cells of a search that failed */
    if ((has_marks && drawing->rank == RANK_WHOLE && rank == RANK_WHOLE) ||
        (rank == RANK_FRAGMENT && traces > 0 && !answer->is_debug_trace))
        answer->parts[answer->part_count - 1].is_doubtful = true; /* no label says what it shows */
    if (answer->part_count == 0 && answer->ending < ENDING_ERROR &&
        drawing->kind != DRAWING_ALTERED)
        routes_read(answer, parser->text, RANK_ASIDE);
    return true;
}

/* With no other answer, any drawing is one, if only to be told what is wrong. */
static bool add_last_resort(struct answer_parser *parser, struct failure *failure)
{
    struct answer *const answer = parser->answer;
    struct answer_drawing *const drawing = &parser->drawing;
    const bool is_plain = drawing->kind == DRAWING_PLAIN,
               is_solved = answer->ending == ENDING_SOLVED;
    const bool is_ours = is_plain && parser->options->is_our_file;

    /* O is floor in many files, but in none of ours. A path of one move or none leaves no marks. */
    if (is_ours && drawing->present['O'])
        drawing->kind = DRAWING_MARKED;
    else if (is_ours ||
             (is_solved && (is_plain || maze_is_goal(answer->maze, answer->maze->start))))
        *drawing = (struct answer_drawing){DRAWING_MARKED, .symbols = drawing->symbols};
    return drawing->kind == DRAWING_NONE || drawn_path_read(answer, drawing, failure);
}

static bool choose_parts(struct answer_parser *parser, struct failure *failure)
{
    struct answer *const answer = parser->answer;
    const size_t traces = answer->part_count;

    if (parser->drawing.kind >= DRAWING_ASIDE && is_echo(parser))
        parser->drawing.kind = DRAWING_PLAIN;
    if (!add_paths(parser, failure))
        return false;

    /* A denial that a path follows may have come from one dead end. */
    const bool has_path = answer->part_count > traces;
    const bool is_doubtful = has_path && parser->last_ending != ENDING_DENIAL;
    answer->denies_path =
        answer->ending == ENDING_DENIAL || (answer->ending == ENDING_FAINT_DENIAL && !has_path);
    if (answer->denies_path)
        answer_add_part(answer, (struct answer_part){FORM_NO_PATH, .is_doubtful = is_doubtful});
    return answer->part_count > 0 || answer->ending >= ENDING_ERROR ||
           add_last_resort(parser, failure);
}

bool answer_parse(struct answer *answer, FILE *in, const struct parse_options *options,
                  struct failure *failure)
{
    struct answer_parser parser = {answer, .options = options};

    answer_init(answer, options->maze);

    bool ok = take_lines(&parser, in, failure);
    for (size_t i = 0; i + 1 < parser.size; i++)
        if (parser.text[i] == '\0')
            parser.text[i] = '\n';
    if (answer->step_count == 0 && parser.size > 0)
        take_event_objects(answer, parser.text);
    add_trace(answer);
    ok = ok && (parser.size == 0 || choose_parts(&parser, failure));
    free(parser.drawing.symbols);
    free(parser.text);
    return ok && (!answer->is_out_of_memory || fail_memory(failure));
}
