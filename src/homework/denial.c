#include "homework/denial.h"

#include <ctype.h>

#include "homework/answer.h"
#include "homework/tokens.h"

enum {
    LONGEST_DENIAL = 300 /* bytes */
};

/* A denial has a subject and a negation. Its other words must be fillers or places. */
enum word_meaning {
    MEANS_PATH = 1 << 0,
    MEANS_GOAL = 1 << 1, /* the other subject: "the goal is not reachable" */
    MEANS_NOT = 1 << 2,
    MEANS_EMPTY = 1 << 3, /* what a function returns when it has found nothing */
    MEANS_FILLER = 1 << 4,
    MEANS_MORE = 1 << 5,  /* any word that is not listed, or a cell that is not an end */
    MEANS_PLACE = 1 << 6, /* it may stand beside a subject, but "no maze found" is no denial */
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
        return MEANS_FILLER;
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

enum outcome outcome_of_line(const char *line)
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

/* A clause ends with a colon, a sentence or the line; but not with the dot of "hw.py". */
static bool ends_clause(const struct token *token, const char *rest)
{
    if (token->kind == TOKEN_COLON || token->kind == TOKEN_END)
        return true;
    return token->kind == TOKEN_SIGN && strchr(".!?", token->text[0]) != NULL &&
           !isalnum((unsigned char)*rest);
}

enum denial denial_of_line(const char *line, const struct maze *maze)
{
    enum denial strongest = DENIAL_NONE;
    unsigned label = 0, clause = 0;
    bool says_more = false;
    struct token token;

    if (strnlen(line, LONGEST_DENIAL) == LONGEST_DENIAL)
        return DENIAL_NONE;
    do {
        clause |= take_meaning(&line, maze, &token);
        if (!ends_clause(&token, line))
            continue;

        const enum denial denial = clause_denial(label, clause);
        const bool is_label = token.kind == TOKEN_COLON && denial == DENIAL_NONE;

        strongest = MAX(strongest, denial);
        says_more |= (clause & MEANS_MORE) && !is_label;
        label = token.kind == TOKEN_COLON ? clause : 0;
        clause = 0;
    } while (token.kind != TOKEN_END);
    return says_more ? MIN(strongest, DENIAL_FAINT) : strongest;
}
