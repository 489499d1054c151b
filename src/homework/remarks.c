#include "homework/remarks.h"

#include <ctype.h>
#include <string.h>

#include "base/macros.h"

enum {
    LONGEST_REMARK = 200
};

/* Copies the words of a line's beginning in lower case, with one blank around each. */
static void squeeze(const char *line, char stop, char words[LONGEST_REMARK + sizeof "  "])
{
    char *end = words;

    *end++ = ' ';
    for (size_t i = 0; i < LONGEST_REMARK && line[i] != '\0' && line[i] != stop; i++) {
        if (isalpha((unsigned char)line[i]))
            *end++ = (char)tolower((unsigned char)line[i]);
        else if (end[-1] != ' ')
            *end++ = ' ';
    }
    if (end[-1] != ' ')
        *end++ = ' ';
    *end = '\0';
}

static bool has_any(const char *words, const char *const *phrases)
{
    while (*phrases != NULL && strstr(words, *phrases) == NULL)
        phrases++;
    return *phrases != NULL;
}

static bool begins_with_any(const char *words, const char *const *phrases)
{
    while (*phrases != NULL && strncmp(words, *phrases, strlen(*phrases)) != 0)
        phrases++;
    return *phrases != NULL;
}

/* What a function returns when it has found nothing, printed alone. */
static bool is_empty_result(const char *line, const char *words)
{
    static const char *const results[] = {
        " none ",      " null ",      " nil ",        " false ",     " no ",
        " path none ", " path null ", " impossible ", " not found ", " not possible "};

    for (size_t i = 0; i < COUNT_OF(results); i++)
        if (strcmp(words, results[i]) == 0)
            return true;
    line += strspn(line, " ");
    return (strncmp(line, "-1", 2) == 0 || strncmp(line, "[]", 2) == 0) &&
           line[2 + strspn(line + 2, " ")] == '\0';
}

/* "Not found" must be said of a path: a program that has lost its file has proved nothing. */
static bool denies_a_path(const char *words)
{
    static const char *const denials[] = {
        " no path",      " no solution", " no route",   " no way out", " no exit", " nopath ",
        " unreachable ", " unsolvable ", "t solvable ", "t be solved", NULL};
    static const char *const failures[] = {" no valid ",   " no possible ",
                                           " no such ",    " not found ",
                                           "t find ",      " unable to ",
                                           " failed to ",  "t reach",
                                           "t be reached", "t be found",
                                           " impossible ", "not possible",
                                           "t exist ",     NULL};
    static const char *const subjects[] = {" path", " solution", " route",  " way ", " goal",
                                           " exit", " end ",     " target", NULL};
    static const char *const mishaps[] = {" file", " command ", " module ", " directory ", NULL};

    return has_any(words, denials) ||
           (has_any(words, subjects) && has_any(words, failures) && !has_any(words, mishaps));
}

struct remark remark_read(const char *line)
{
    static const char *const passing[] = {" here ",     " dead ", " backtrack",
                                          " this way ", " yet ",  NULL};
    static const char *const labels[] = {" file ", " title ", " assumed ", " why ", NULL};
    static const char *const endings[] = {" outcome ", " done ", NULL};
    static const char *const surrenders[] = {" loops ", " gave up ", " overflow ", " missed ",
                                             NULL};
    const char *const outcome = strstr(line, "\"outcome\":");
    char words[LONGEST_REMARK + sizeof "  "];

    squeeze(outcome != NULL ? outcome : line, outcome != NULL ? ',' : '\0', words);
    if (is_empty_result(line, words))
        return (struct remark){.denial = DENIAL_FAINT};
    if (words[1] == '\0' || strlen(line) < sizeof "nopath" - 1)
        return (struct remark){0};

    const bool is_ending = begins_with_any(words, endings);
    if (denies_a_path(words) && !begins_with_any(words, labels)) {
        const bool is_local = strpbrk(line, "0123456789") != NULL || has_any(words, passing);

        return (struct remark){.denial = is_ending || !is_local ? DENIAL_PLAIN : DENIAL_FAINT};
    }
    return (struct remark){.gives_up = is_ending && has_any(words, surrenders),
                           .is_label = begins_with_any(words, labels) && !strchr(line, '{')};
}
