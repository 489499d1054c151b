/* Which of a file's symbols mark its start and its goals. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "formats/ends.h"

static const struct {
    symbol start;
    const char *goals;
} letters[] = {{'S', "GEFT"}, {'A', "B"}};

struct mark_finder {
    struct source *source;
    const struct symbol_table *symbols;
    struct roles *roles;
    symbol start;
};

bool is_mark_letter(symbol which)
{
    if (which == NO_SYMBOL || which >= FIRST_NUMBERED_SYMBOL)
        return false;
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (toupper(which) == letters[i].start || strchr(letters[i].goals, toupper(which)))
            return true;
    return false;
}

static size_t unexplained_count(const struct mark_finder *marks, int which)
{
    return marks->roles->kinds[which] == UNEXPLAINED ? marks->symbols->of[which].count : 0;
}

static bool has_letter(const struct mark_finder *marks, int capital)
{
    return unexplained_count(marks, capital) + unexplained_count(marks, tolower(capital)) > 0;
}

/* A letter that fills much of a grid is its floor or its wall, as E for empty or B for blocked. */
static bool is_too_common(const struct mark_finder *marks, int capital)
{
    const struct maze *const maze = marks->source->maze;
    const size_t count =
        unexplained_count(marks, capital) + unexplained_count(marks, tolower(capital));

    return capital != 'G' && count > 3 && count * 8 > (size_t)maze->rows * (size_t)maze->cols;
}

static bool comes_before(struct text_place a, struct text_place b)
{
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

static bool refuse_second_start(const struct mark_finder *marks, struct text_place one,
                                struct text_place other)
{
    const struct text_place first = comes_before(one, other) ? one : other;
    const struct text_place second = comes_before(one, other) ? other : one;

    return source_fail_at(marks->source, second,
                          "a second start, after the one on line %ld; choose with --start",
                          first.line);
}

static bool take_start_letter(struct mark_finder *marks, int capital)
{
    const int cases[] = {capital, tolower(capital)};
    const bool is_overruled = marks->source->options->has_start;

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct symbol_info *const info = &marks->symbols->of[cases[i]];

        if (unexplained_count(marks, cases[i]) == 0)
            continue;
        if (marks->start != NO_SYMBOL && !is_overruled)
            return refuse_second_start(marks, marks->symbols->of[marks->start].first, info->first);
        if (info->count > 1 && !is_overruled)
            return refuse_second_start(marks, info->first, info->second);
        marks->start = (symbol)cases[i];
        marks->roles->kinds[cases[i]] = CELL_FLOOR;
    }
    return true;
}

/* Makes goals, in either case, of the first of these letters that the file has. */
static bool take_goal_letter(struct mark_finder *marks, const char *capitals)
{
    while (*capitals != '\0' && (!has_letter(marks, *capitals) || is_too_common(marks, *capitals)))
        capitals++;
    for (int which = 1; which < FIRST_NUMBERED_SYMBOL; which++)
        if (toupper(which) == *capitals && unexplained_count(marks, which) > 0)
            marks->roles->kinds[which] = CELL_GOAL;
    return *capitals != '\0';
}

static bool as_number(const struct symbol_info *info, double *number)
{
    char *end;

    *number = strtod(info->name, &end);
    return end != info->name && *end == '\0';
}

/* From the likeliest start to the likeliest goal. E is the end, but beside X the entrance. */
static size_t rank_as_end(symbol which)
{
    static const char order[] = "ISO?EXFG";
    const char *const found = strchr(order, toupper(which));

    return found != NULL ? (size_t)(found - order) : strcspn(order, "?");
}

static bool is_likelier_start(const struct mark_finder *marks, symbol a, symbol b)
{
    const struct symbol_info *const of = marks->symbols->of;
    double a_number, b_number;

    if (rank_as_end(a) != rank_as_end(b))
        return rank_as_end(a) < rank_as_end(b);
    if (as_number(&of[a], &a_number) && as_number(&of[b], &b_number))
        return a_number < b_number;
    return comes_before(of[a].first, of[b].first);
}

/* Takes two symbols that occur once each, if there are just two. */
static bool take_pair(struct mark_finder *marks)
{
    const struct read_options *const options = marks->source->options;
    symbol pair[2];
    size_t count = 0;

    for (int which = 1; which < SYMBOLS; which++)
        if (unexplained_count(marks, which) == 1 && count++ < COUNT_OF(pair))
            pair[count - 1] = (symbol)which;
    if (count != COUNT_OF(pair))
        return false;

    const bool in_order = is_likelier_start(marks, pair[0], pair[1]);
    const symbol goal = pair[in_order];
    marks->start = pair[!in_order];
    marks->roles->kinds[marks->start] = CELL_FLOOR;
    marks->roles->kinds[goal] = CELL_GOAL;
    if (!options->has_start && !ends_goal_is_given(options))
        source_assume(marks->source, "%s is the start and %s the goal",
                      marks->symbols->of[marks->start].name, marks->symbols->of[goal].name);
    return true;
}

static bool find_marks(struct mark_finder *marks)
{
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (has_letter(marks, letters[i].start) && take_goal_letter(marks, letters[i].goals))
            return take_start_letter(marks, letters[i].start);
    if (take_pair(marks))
        return true;
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (has_letter(marks, letters[i].start))
            return take_start_letter(marks, letters[i].start);
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (take_goal_letter(marks, letters[i].goals))
            break;
    return true;
}

/* The earliest symbol in the file that has no meaning yet. */
static symbol first_unexplained(const struct mark_finder *marks)
{
    const struct symbol_info *const of = marks->symbols->of;
    symbol first = NO_SYMBOL;

    for (int which = 1; which < SYMBOLS; which++)
        if (unexplained_count(marks, which) > 0 &&
            (first == NO_SYMBOL || comes_before(of[which].first, of[first].first)))
            first = (symbol)which;
    return first;
}

/* Names the options that fit what the symbol is likely to be: an end, floor, or the wall. */
static bool refuse_symbol(const struct mark_finder *marks, const struct symbol_info *info)
{
    char advice[80] = "name all the symbols that are walls with --wall";

    if (marks->source->maze->style == STYLE_THIN) {
        snprintf(advice, sizeof advice, "with --start and --goal it is floor");
    } else if (info->count == 1 && marks->start == NO_SYMBOL) {
        snprintf(advice, sizeof advice, "if it marks an end, give --start and --goal");
    } else if (info->count * 4 < marks->symbols->of[marks->roles->wall].count) {
        const char *const wall = marks->symbols->of[marks->roles->wall].name;
        snprintf(advice, sizeof advice, "if only %s is wall, give --wall '%s'", wall, wall);
    }
    return source_fail_at(marks->source, info->first,
                          "'%s' is not a known wall, floor, start or goal; %s", info->name, advice);
}

static bool explain_the_rest(struct mark_finder *marks, bool lenient)
{
    const struct read_options *const options = marks->source->options;
    const bool ends_are_given = options->has_start && ends_goal_is_given(options);
    const bool is_thin = marks->source->maze->style == STYLE_THIN;

    for (symbol which; (which = first_unexplained(marks)) != NO_SYMBOL;) {
        const struct symbol_info *const info = &marks->symbols->of[which];

        if (!lenient && !(ends_are_given && (info->count == 1 || is_thin)))
            return refuse_symbol(marks, info);
        marks->roles->kinds[which] = CELL_FLOOR;
        source_assume(marks->source, "%s is floor", info->name);
    }
    return true;
}

bool marks_explain(struct source *source, const struct symbol_table *symbols, struct roles *roles,
                   symbol *start, bool lenient)
{
    struct mark_finder marks = {source, symbols, roles, NO_SYMBOL};

    if (!(*start != NO_SYMBOL ? take_start_letter(&marks, *start) : find_marks(&marks)))
        return false;
    *start = marks.start;
    return explain_the_rest(&marks, lenient);
}
