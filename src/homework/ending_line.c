#include "homework/ending_line.h"

#include <ctype.h>

#include "engine/scene.h"
#include "homework/tokens.h"

enum {
    LONGEST_DENIAL = 300 /* bytes */
};

/* A denial is a clause with a subject and a negation, whose other words are fillers or places. */
enum word_meaning {
    MEANS_PATH = 1 << 0,
    MEANS_GOAL = 1 << 1, /* the other subject: "the goal is not reachable" */
    MEANS_NOT = 1 << 2,
    MEANS_EMPTY = 1 << 3, /* what a function returns when it has found nothing */
    MEANS_PLACE = 1 << 4, /* it may stand beside a subject, but "no maze found" is no denial */
    MEANS_FILLER = 1 << 5,
    MEANS_MORE = 1 << 6 /* any other word or number, or a cell that is not an end */
};

static const struct word_class meanings[] = {
    {MEANS_PATH, " path paths solution solutions route routes way solvable solved solve result "
                 "answer "},
    {MEANS_GOAL, " goal exit end destination target finish escape reachable "},
    {MEANS_NOT, " no not t cannot cant never unable failed impossible "},
    {MEANS_PATH | MEANS_NOT, " unsolvable unreachable nopath "},
    {MEANS_EMPTY, " none null nil false undefined "},
    {MEANS_PLACE, " maze grid labyrinth start source entrance point cell position node "},
    {MEANS_FILLER,
     " a an the this that such any there it we i is s are was were be been has have "
     "does doesn do did didn isn wasn can could couldn to from for of in out through "
     "between and with using by given found find exist exists existing reach reached "
     "possible valid available feasible shortest length sorry unfortunately bfs dfs "},
    {MEANS_MORE, NULL}};

/* Takes words, cells and signs up to a colon or the end of a sentence, and sums their meanings. */
static unsigned take_clause(const char **cursor, const struct maze *maze, enum token_kind *end)
{
    for (unsigned clause = 0;;) {
        for (struct place cell; token_take_cell(cursor, &cell);)
            clause |=
                distance_from_start(maze, cell) == 0 || is_goal_place(maze, cell) ? 0 : MEANS_MORE;

        const struct token token = token_next(cursor);
        *end = token.kind;
        if (token.kind == TOKEN_WORD)
            clause |= token_meaning(&token, meanings);
        else if (token.kind == TOKEN_NUMBER)
            clause |= token.number == -1 ? MEANS_EMPTY : MEANS_MORE;
        else if (token.kind == TOKEN_OPEN && **cursor == ']')
            clause |= MEANS_EMPTY;
        else if (token.kind == TOKEN_COLON || token.kind == TOKEN_END ||
                 (strchr(".!?", token.text[0]) && !isalnum((unsigned char)**cursor)))
            return clause;
    }
}

/* A clause before a colon is a label, which may say anything. */
static enum ending denial_of(const char *line, const struct maze *maze)
{
    enum ending strongest = ENDING_NONE, limit = ENDING_DENIAL;
    enum token_kind end = strlen(line) < LONGEST_DENIAL ? TOKEN_SIGN : TOKEN_END;

    for (unsigned label = 0; end != TOKEN_END;) {
        const unsigned clause = take_clause(&line, maze, &end);
        const bool is_denial = (clause & MEANS_NOT) && (clause & (MEANS_PATH | MEANS_GOAL));

        if (is_denial)
            strongest = MAX(strongest, clause & MEANS_MORE ? ENDING_UNCLEAR : ENDING_DENIAL);
        else if ((clause & (MEANS_NOT | MEANS_EMPTY)) && !(clause & (MEANS_MORE | MEANS_PLACE)) &&
                 (label == 0 || (label & MEANS_PATH)))
            strongest = MAX(strongest, ENDING_FAINT_DENIAL);
        if ((clause & MEANS_MORE) && (is_denial || end != TOKEN_COLON))
            limit = ENDING_FAINT_DENIAL;
        label = end == TOKEN_COLON ? clause : 0;
    }
    return MIN(strongest, limit);
}

/* The line of `solve` or `trace` that gives the outcome. */
static enum ending outcome_of(const char *line)
{
    static const enum ending results[] = {
        [OUTCOME_SOLVED] = ENDING_SOLVED, [OUTCOME_NO_PATH] = ENDING_DENIAL};
    const char *value = strstr(line, "\"outcome\":");

    if (value == NULL && strncmp(line, "outcome ", 8) != 0 && strncmp(line, "done ", 5) != 0)
        return ENDING_NONE;
    value = strpbrk(value != NULL ? value : line, " :");
    value += strspn(value, " :\"");
    for (enum outcome outcome = OUTCOME_SOLVED; outcome <= OUTCOME_MISSED; outcome++)
        if (strncmp(value, outcome_name(outcome), strlen(outcome_name(outcome))) == 0 ||
            strcmp(value, outcome_words(outcome)) == 0)
            return outcome <= OUTCOME_NO_PATH ? results[outcome] : ENDING_GAVE_UP;
    return ENDING_NONE;
}

static bool has_any(const char *line, const char *const *phrases)
{
    while (*phrases != NULL && strstr(line, *phrases) == NULL)
        phrases++;
    return *phrases != NULL;
}

/* "IndexError: ...", "java.lang.NullPointerException": a name, alone or before a colon. */
static bool names_exception(const char *line, const char *suffix)
{
    const size_t length = strcspn(line, " :");

    return line[length] != ' ' && length > strlen(suffix) &&
           strncmp(line + length - strlen(suffix), suffix, strlen(suffix)) == 0;
}

static enum ending error_of(const char *line)
{
    static const char *const crashes[] = {
        "Exception in thread", "Segmentation fault", "core dumped", "Bus error",
        "point exception",     "terminate called",   "Sanitizer:",  "stack smashing",
        "undefined reference", "KeyboardInterrupt",  "Abort trap",  "panicked at",
        "Assertion `",         "double free",        NULL};
    static const char *const errors[] = {
        "Error:",
        "error:",
        "ERROR:",
        ": not found",
        "command not found",
        "No such file",
        "Permission denied",
        "Aborted",
        "Killed",
        NULL,
    };
    const char *const error = strstr(line, " error: "); /* a compiler's comes after "hw.c:7:3:" */

    /* Every phrase above has one of these vowels, and most lines of a list have none. */
    if (strpbrk(line, "aeiouE") == NULL)
        return ENDING_NONE;
    if (strstr(line, "Traceback (most recent call last)") != NULL)
        return ENDING_TRACEBACK;
    if (has_any(line, crashes) || names_exception(line, "Error") ||
        names_exception(line, "Exception") ||
        (error != NULL && line + MAX(strcspn(line, "."), strcspn(line, ":")) < error))
        return ENDING_CRASH;
    return has_any(line, errors) ? ENDING_ERROR : ENDING_NONE;
}

enum ending ending_of_line(const char *line, const struct maze *maze)
{
    const enum ending outcome = outcome_of(line), error = error_of(line),
                      denial = denial_of(line, maze);

    return outcome != ENDING_NONE ? outcome : MAX(error, denial);
}
