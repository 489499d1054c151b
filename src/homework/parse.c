#include "homework/parse.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "formats/lines.h"
#include "homework/crash.h"
#include "homework/denial.h"
#include "homework/drawing.h"
#include "homework/drawn_path.h"
#include "homework/events.h"
#include "homework/lists.h"
#include "homework/routes.h"

enum {
    TEXT_BYTES_PER_STEP = 16,  /* "(1000, 1000) -> " */
    TRACE_BYTES_PER_STEP = 96, /* a line of `trace --json` */
    SHOWN_BYTES = 1 << 20,     /* of text that never ends, no more than this is looked into */
    FIRST_PAUSE = 1 << 16,     /* events before has_read_enough is first asked... */
    PAUSE_FACTOR = 32          /* ...and how many times more before each next time */
};

struct answer_parser {
    struct answer *answer;
    const struct parse_options *options;
    char *text; /* the lines that are not events, each ending with a zero byte */
    size_t size, capacity;
    enum denial denial;
    enum error_report error;
    bool ends_with_denial; /* its last line that is not blank is a plain one */
    bool says_solved;      /* as `solve` does */
};

/* Reading the lines. */

/* Takes out the escape sequences of a program that prints in colour. */
static void strip_colours(struct lines *lines)
{
    char *kept = memchr(lines->text, '\033', lines->length);

    if (kept == NULL)
        return;
    lines_string(lines);
    for (const char *from = kept; *from != '\0';) {
        if (from[0] == '\033' && from[1] == '[') {
            from += 2 + strspn(from + 2, "0123456789;?");
            from += isalpha((unsigned char)*from) != 0;
        } else {
            *kept++ = *from++;
        }
    }
    lines->length = (size_t)(kept - lines->text);
}

static void quote_line(struct failure *quote, long number, const char *line, const char *comment)
{
    failure_set(quote, number, 0, "%.160s%s", line + strspn(line, " \t"), comment);
    text_clean(quote->cause);
}

/* Notes the first of the gravest errors, and the strongest denial. */
static void take_ending(struct answer_parser *parser, const char *line, long number)
{
    const enum outcome outcome = outcome_of_line(line);
    const enum denial denial = denial_of_line(line, parser->options->maze);
    const enum error_report error = crash_of_line(line);

    if (error > parser->error) {
        parser->error = error;
        quote_line(&parser->answer->crash, number, line, "");
    }
    if (denial == DENIAL_UNCLEAR)
        quote_line(&parser->answer->unclear, number, line, ": this says more than \"no path\"");
    if (outcome == OUTCOME_NO_PATH)
        parser->denial = DENIAL_PLAIN;
    else if (outcome != OUTCOME_SOLVED)
        parser->denial = MAX(parser->denial, denial);
    if (line[strspn(line, " \t")] != '\0')
        parser->ends_with_denial = denial == DENIAL_PLAIN;
    parser->says_solved |= outcome == OUTCOME_SOLVED;
    parser->answer->gives_up |= outcome > OUTCOME_NO_PATH;
}

static void take_line(struct answer_parser *parser, char *line, long number)
{
    struct answer *const answer = parser->answer;

    const enum event_match match = event_read(answer, parser->options->maze, line);
    if (match == MATCH_BROKEN)
        failure_set(&answer->stop, number, 0, "this event lacks its row or column");
    if (match != MATCH_NONE)
        return;
    take_ending(parser, line, number);
    if (parser->error >= ERROR_TRACEBACK)
        return; /* a report quotes the program's source, which is no answer */

    const size_t size = strlen(line) + 1;
    parser->text = answer_reserve(answer, parser->text, &parser->capacity, parser->size + size, 1);
    if (!answer->is_out_of_memory) {
        memcpy(parser->text + parser->size, line, size);
        parser->size += size;
    }
}

static bool take_lines(struct answer_parser *parser, FILE *in)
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
        return false;
    while (!answer_is_cut(answer) && lines_next(&lines)) {
        strip_colours(&lines);
        take_line(parser, lines_string(&lines), lines.number);
        if ((size_t)lines.number > answer->most_steps)
            answer_stop_at_limit(answer, answer->most_steps, "lines");
        else if (parser->size > most_text)
            answer_stop_at_limit(answer, most_text, "bytes");
        else if (lines.bytes_read > most_bytes)
            answer_stop_at_limit(answer, most_bytes, "bytes");
        if (answer->step_count == pause) {
            if (options->has_read_enough != NULL &&
                options->has_read_enough(answer, options->context))
                failure_set(&answer->stop, lines.number, 0, "the rest was not read");
            pause *= PAUSE_FACTOR;
        }
    }
    /* A program that loops without a line break has still printed something to show. */
    if (lines.failed && lines.filled - lines.next > lines.longest) {
        text[lines_take_bytes(&lines, text, BUFSIZ)] = '\0';
        take_line(parser, text, lines.number + 1);
    }
    lines_close(&lines);
    return true;
}

/* Events may also be objects in a JSON array, or run over several lines. */
static void take_event_objects(struct answer_parser *parser)
{
    for (char *open = strchr(parser->text, '{'); open != NULL; open = strchr(open + 1, '{')) {
        const size_t length = 1 + strcspn(open + 1, "{}");

        if (open[length] == '}' &&
            event_read(parser->answer, parser->options->maze, open) == MATCH_EVENT)
            memset(open, ' ', length);
    }
}

/* Pops alone are no trace, and pushes alone may be debugging output. */
static void add_trace(struct answer *answer)
{
    size_t pops = 0;

    for (size_t i = 0; i < answer->step_count; i++)
        pops += answer->steps[i].kind == STEP_POP;
    answer->is_debug_trace |= pops == 0 && !answer->is_our_trace;
    if (pops < answer->step_count)
        answer_add_part(answer, (struct answer_part){FORM_TRACE, 0, answer->step_count, false});
}

/* The maze's own file may have symbols that look like marks. */
static bool is_echo(const struct answer_drawing *drawing, const struct parse_options *options)
{
    struct stat status;
    struct answer unused;
    struct answer_parser parser = {.answer = &unused, .options = options};
    struct answer_drawing given = {0};

    if (options->maze_path == NULL || stat(options->maze_path, &status) != 0 ||
        !S_ISREG(status.st_mode))
        return false;
    answer_init(&unused, options->maze);

    FILE *const in = fopen(options->maze_path, "rb");
    const bool is_same = in != NULL && take_lines(&parser, in) && parser.size > 0 &&
                         drawing_find(&given, options->maze, parser.text, parser.size) &&
                         given.kind == DRAWING_MARKED &&
                         memcmp(given.symbols, drawing->symbols, maze_bytes(options->maze)) == 0;
    if (in != NULL)
        fclose(in);
    free(given.symbols);
    free(parser.text);
    answer_free(&unused);
    return is_same;
}

/* Choosing the parts. Each way of answering gives way to a surer one. */

/* A labelled route outranks a drawing with no such label, which may show the search. */
static bool do_marks_count(const struct answer_parser *parser, const struct answer_drawing *drawing,
                           enum route_rank rank)
{
    if (drawing->kind != DRAWING_MARKED || parser->answer->gives_up ||
        parser->denial == DENIAL_PLAIN)
        return false;
    return rank < RANK_LABELLED || (drawing->topics & TOPIC_PATH);
}

/* A route that is neither labelled as the path nor whole counts only for lack of better. */
static bool do_routes_count(const struct answer_parser *parser, enum route_rank rank,
                            bool has_trace, bool has_marks)
{
    if (rank >= RANK_WHOLE)
        return true;
    if (has_marks || parser->error != ERROR_NONE)
        return false;
    if (has_trace && rank != RANK_FRAGMENT)
        return false;
    return parser->denial < DENIAL_FAINT || rank == RANK_ASIDE;
}

static bool add_marks(struct answer_parser *parser, const struct answer_drawing *drawing,
                      bool has_route, struct failure *failure)
{
    struct answer *const answer = parser->answer;
    const size_t earlier_parts = answer->part_count;

    if (!drawn_path_read(answer, parser->options->maze, drawing, failure))
        return false;
    if (has_route && !(drawing->topics & TOPIC_PATH))
        answer_doubt_last_part(answer); /* the drawing may show anything */
    else if (!has_route && parser->denial == DENIAL_FAINT && answer->drawing_flaw[0] != '\0')
        answer->part_count = earlier_parts; /* the marks are the cells of a search that failed */
    return true;
}

static void add_denial(struct answer_parser *parser, bool has_path, bool has_route)
{
    struct answer_part part = {.form = FORM_NO_PATH};

    if (parser->denial < DENIAL_FAINT ||
        (parser->denial == DENIAL_FAINT && (has_path || parser->error != ERROR_NONE)))
        return;
    part.is_doubtful = has_route && !parser->ends_with_denial; /* one dead end may have said it */
    parser->answer->denies_path = true;
    answer_add_part(parser->answer, part);
}

/* A path of one move or none leaves no marks on a drawing. False if there is no such path. */
static bool add_trivial_path(struct answer *answer, const struct maze *maze)
{
    const size_t first = answer->step_count;
    bool is_found = maze_is_goal(maze, maze->start);

    for (enum direction side = NORTH; side <= WEST && !is_found; side++) {
        is_found = maze_can_move(maze, maze->start, side) &&
                   maze_is_goal(maze, maze_next(maze, maze->start, side));
        if (is_found)
            answer_add_move(answer, side);
    }
    if (is_found)
        answer_add_part(
            answer, (struct answer_part){FORM_DRAWING, first, answer->step_count - first, false});
    return is_found;
}

/* With no other answer, a drawing without a path is one, if only to be told what is wrong. */
static bool add_last_resort(struct answer_parser *parser, const struct answer_drawing *drawing,
                            struct failure *failure)
{
    const struct parse_options *const options = parser->options;
    const bool may_be_trivial =
        parser->says_solved || (options->is_our_file && drawing->kind == DRAWING_PLAIN);

    if (may_be_trivial && add_trivial_path(parser->answer, options->maze))
        return true;
    return drawing->kind == DRAWING_NONE ||
           drawn_path_read(parser->answer, options->maze, drawing, failure);
}

/* After the trace, if any, adds the routes, the drawing and the "no path" that count. */
static bool choose_parts(struct answer_parser *parser, const struct answer_drawing *drawing,
                         struct failure *failure)
{
    struct answer *const answer = parser->answer;
    const size_t traces = answer->part_count;
    const enum route_rank rank =
        routes_read(answer, parser->options->maze, parser->text, parser->denial == DENIAL_PLAIN);
    const bool has_marks = do_marks_count(parser, drawing, rank);
    const bool has_route =
        answer->part_count > traces && do_routes_count(parser, rank, traces > 0, has_marks);

    if (!has_route)
        answer->part_count = traces;
    else if (rank == RANK_FRAGMENT && traces > 0 && !answer->is_debug_trace)
        answer_doubt_last_part(answer);
    if (has_marks && !add_marks(parser, drawing, has_route, failure))
        return false;
    add_denial(parser, answer->part_count > traces, has_route);

    if (answer->part_count > 0 && parser->error == ERROR_POSSIBLE)
        answer->crash = (struct failure){0}; /* the program went on */
    if (answer->part_count == 0 && parser->error == ERROR_NONE && !answer->gives_up)
        return add_last_resort(parser, drawing, failure);
    return true;
}

static bool read_text(struct answer_parser *parser, struct failure *failure)
{
    struct answer_drawing drawing;

    if (answer_is_cut(parser->answer) && parser->size > SHOWN_BYTES) {
        parser->size = SHOWN_BYTES;
        parser->text[SHOWN_BYTES - 1] = '\0';
    }

    bool ok = drawing_find(&drawing, parser->options->maze, parser->text, parser->size) ||
              fail_memory(failure);
    if (drawing.kind == DRAWING_PLAIN && drawing.kinds == 1 && drawing.present['O'] &&
        parser->options->is_our_file)
        drawing.kind = DRAWING_MARKED; /* O is floor in many files, but in none of ours */
    if (ok && (drawing.kind == DRAWING_MARKED || drawing.kind == DRAWING_ASIDE) &&
        is_echo(&drawing, parser->options))
        drawing.kind = DRAWING_PLAIN;
    for (size_t i = 0; i + 1 < parser->size; i++)
        if (parser->text[i] == '\0')
            parser->text[i] = '\n';
    if (parser->answer->step_count == 0)
        take_event_objects(parser);
    add_trace(parser->answer);
    ok = ok && choose_parts(parser, &drawing, failure);
    free(drawing.symbols);
    return ok;
}

bool answer_parse(struct answer *answer, FILE *in, const struct parse_options *options,
                  struct failure *failure)
{
    struct answer_parser parser = {.answer = answer, .options = options};

    answer_init(answer, options->maze);

    bool ok = take_lines(&parser, in);
    if (!ok)
        *failure = answer->stop;
    else if (parser.size > 0)
        ok = read_text(&parser, failure);
    else
        add_trace(answer);
    free(parser.text);
    return ok && (!answer->is_out_of_memory || fail_memory(failure));
}
