#include "homework/endings.h"

#include <ctype.h>

#include "homework/answer.h"
#include "homework/tokens.h"

enum {
    LONGEST_DENIAL = 300 /* bytes */
};

/* A denial has a subject and a negation. What else it may have is listed in MEANS_NOTHING. */
enum word_meaning {
    MEANS_PATH = 1 << 0,
    MEANS_GOAL = 1 << 1, /* the other subject: "the goal is not reachable" */
    MEANS_NOT = 1 << 2,
    MEANS_EMPTY = 1 << 3, /* what a function returns when it has found nothing */
    MEANS_NOTHING = 1 << 4,
    MEANS_MORE = 1 << 5, /* any word that is not listed, or a cell that is not an end */
    MEANS_PLACE =
        1 << 6, /* harmless beside a subject, but "no maze found" is about something else */
    MEANS_SUBJECT = MEANS_PATH | MEANS_GOAL
};

static unsigned meaning_of(const struct token *word)
{
    if (token_is_among(word, " path paths solution solutions route routes way solvable solved "
                             "solve result answer "))
        return MEANS_PATH;
    if (token_is_among(word, " goal exit end destination target finish escape reachable "))
        return MEANS_GOAL;
    if (token_is_among(word, " no not t cannot cant never unable failed impossible "))
        return MEANS_NOT;
    if (token_is_among(word, " unsolvable unreachable nopath "))
        return MEANS_PATH | MEANS_NOT;
    if (token_is_among(word, " none null nil false undefined "))
        return MEANS_EMPTY;
    if (token_is_among(word,
                       " maze grid labyrinth start source entrance point cell position node "))
        return MEANS_PLACE;
    if (token_is_among(word, " a an the this that such any there it we i is s are was were be been "
                             "has have does doesn do did didn isn wasn can could couldn to from "
                             "for of in out through between and with using by given found find "
                             "exist exists existing reach reached possible valid available "
                             "feasible shortest length sorry unfortunately bfs dfs "))
        return MEANS_NOTHING;
    return MEANS_MORE;
}

/* Takes a word, a cell or a sign. */
static unsigned take_meaning(const char **cursor, const struct maze *maze, struct token *token)
{
    struct place place;

    *token = (struct token){.kind = TOKEN_NUMBER, .text = *cursor};
    if (token_take_cell(cursor, &place))
        return is_start_place(maze, place) || is_goal_place(maze, place) ? 0 : MEANS_MORE;
    *token = token_next(cursor);
    if (token->kind == TOKEN_WORD)
        return meaning_of(token);
    if (token->kind == TOKEN_NUMBER)
        return token->number == -1 ? MEANS_EMPTY : MEANS_MORE;
    return token->kind == TOKEN_OPEN && token->text[1] == ']' ? MEANS_EMPTY : 0;
}

/* `label` is what the words before a colon mean, and `clause` what those after it do. */
static enum denial clause_denial(unsigned label, unsigned clause)
{
    if ((clause & MEANS_NOT) && (clause & MEANS_SUBJECT))
        return clause & MEANS_MORE ? DENIAL_UNCLEAR : DENIAL_PLAIN;
    if (!(clause & (MEANS_NOT | MEANS_EMPTY)) || (clause & (MEANS_MORE | MEANS_PLACE)))
        return DENIAL_NONE;
    return label == 0 || (label & MEANS_PATH) ? DENIAL_FAINT : DENIAL_NONE;
}

enum outcome line_outcome(const char *line)
{
    const char *value = strstr(line, "\"outcome\":");

    if (value == NULL && strncmp(line, "outcome ", 8) != 0 && strncmp(line, "done ", 5) != 0)
        return OUTCOME_RUNNING;
    value = strpbrk(value != NULL ? value : line, " :");
    value += strspn(value, " :\"");
    for (enum outcome outcome = OUTCOME_SOLVED; outcome <= OUTCOME_MISSED; outcome++)
        if (strncmp(value, outcome_name(outcome), strlen(outcome_name(outcome))) == 0 ||
            strcmp(value, outcome_words(outcome)) == 0)
            return outcome;
    return OUTCOME_RUNNING;
}

enum denial line_denial(const char *line, const struct maze *maze)
{
    enum denial strongest = DENIAL_NONE;
    unsigned label = 0, clause = 0;
    bool says_more = false;
    struct token token;

    if (strnlen(line, LONGEST_DENIAL) == LONGEST_DENIAL)
        return DENIAL_NONE;
    do {
        clause |= take_meaning(&line, maze, &token);
        if (token.kind != TOKEN_COLON &&
            (strchr(".!?", token.text[0]) == NULL || isalnum((unsigned char)*line)))
            continue;

        const enum denial denial = clause_denial(label, clause);
        strongest = MAX(strongest, denial);
        says_more |= (clause & MEANS_MORE) && (token.kind != TOKEN_COLON || denial != DENIAL_NONE);
        label = token.kind == TOKEN_COLON ? clause : 0;
        clause = 0;
    } while (token.kind != TOKEN_END);
    return says_more ? MIN(strongest, DENIAL_FAINT) : strongest;
}

static bool has_any(const char *line, const char *const *phrases)
{
    while (*phrases != NULL && strstr(line, *phrases) == NULL)
        phrases++;
    return *phrases != NULL;
}

/* "IndexError: ...", "java.lang.StackOverflowError": a name, alone or before a colon. */
static bool names_exception(const char *line)
{
    const size_t length = strcspn(line, " :");
    const char *const error = strstr(line, "Error"), *const exception = strstr(line, "Exception");

    return line[length] != ' ' &&
           ((error != NULL && error > line && error + strlen("Error") == line + length) ||
            (exception != NULL && exception + strlen("Exception") == line + length));
}

/* "hw.c:7:3: error: ...": a compiler puts a place before the word. */
static bool is_compiler_error(const char *line)
{
    const char *const error = strstr(line, " error: ");

    return error != NULL && strchr(line, ':') < error && strchr(line, '.') != NULL &&
           strchr(line, '.') < error;
}

enum error_report line_error(const char *line)
{
    static const char *const fatal[] = {"Exception in thread",
                                        "Segmentation fault",
                                        "core dumped",
                                        "Bus error",
                                        "Floating point exception",
                                        "terminate called",
                                        "Sanitizer:",
                                        "stack smashing",
                                        "undefined reference to",
                                        "KeyboardInterrupt",
                                        "Abort trap",
                                        "panicked at",
                                        "Assertion `",
                                        "double free",
                                        NULL};
    static const char *const possible[] = {"Error:",
                                           "error:",
                                           "ERROR:",
                                           ": not found",
                                           "command not found",
                                           "No such file",
                                           "Permission denied",
                                           "Aborted",
                                           "Killed",
                                           NULL};

    if (strpbrk(line, "aeiou") == NULL &&
        strstr(line, "ERROR") == NULL) /* as most lines of a list */
        return ERROR_NONE;
    if (strstr(line, "Traceback (most recent call last)") != NULL)
        return ERROR_TRACEBACK;
    if (has_any(line, fatal) || names_exception(line) || is_compiler_error(line))
        return ERROR_FATAL;
    return has_any(line, possible) ? ERROR_POSSIBLE : ERROR_NONE;
}
