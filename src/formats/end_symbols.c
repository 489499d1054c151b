/* Which of a file's symbols mark its start and its goals. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "formats/ends.h"

struct mark_finder {
    struct source *source;
    const struct symbol_table *symbols;
    struct roles *roles;
    symbol start;
};

bool is_mark_letter(symbol which)
{
    return which != NO_SYMBOL && strchr("SGEFTAB", toupper(which)) != NULL;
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

static bool take_start_letter(struct mark_finder *marks, int capital)
{
    const struct symbol_info *const of = marks->symbols->of;
    const size_t capitals = unexplained_count(marks, capital);
    const size_t small = isupper(capital) ? unexplained_count(marks, tolower(capital)) : 0;
    const bool is_small =
        capitals == 0 || (small > 0 && comes_before(of[tolower(capital)].first, of[capital].first));
    const symbol start = (symbol)(is_small ? tolower(capital) : capital);
    const symbol other = (symbol)(is_small ? capital : tolower(capital));

    if (capitals + small > 1 && !marks->source->options->has_start)
        return source_fail_at(
            marks->source, of[start].count > 1 ? of[start].second : of[other].first,
            "a second start, after the one on line %ld; choose with --start", of[start].first.line);
    if (unexplained_count(marks, other) > 0)
        marks->roles->kinds[other] = CELL_FLOOR;
    marks->roles->kinds[start] = CELL_FLOOR;
    marks->start = start;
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

/* From the likeliest start to the likeliest goal. E is the end, but beside X the entrance. */
static size_t rank_as_end(symbol which)
{
    static const char order[] = "ISAO?EXFGZ";
    const char *const found = strchr(order, toupper(which));

    return found != NULL ? (size_t)(found - order) : strcspn(order, "?");
}

static bool is_likelier_start(const struct mark_finder *marks, symbol a, symbol b)
{
    const struct symbol_info *const of = marks->symbols->of;

    if (rank_as_end(a) != rank_as_end(b))
        return rank_as_end(a) < rank_as_end(b);
    if (isdigit((symbol)of[a].name[of[a].name[0] == '-']) &&
        isdigit((symbol)of[b].name[of[b].name[0] == '-']))
        return strtol(of[a].name, NULL, 10) < strtol(of[b].name, NULL, 10);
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
    marks->source->doubts_ends |= marks->start != '2' || goal != '3'; /* as `convert` writes them */
    if (!options->has_start && !ends_goal_is_given(options))
        source_assume(marks->source, "%s is the start and %s the goal",
                      marks->symbols->of[marks->start].name, marks->symbols->of[goal].name);
    return true;
}

static bool find_marks(struct mark_finder *marks)
{
    if (has_letter(marks, 'S') && take_goal_letter(marks, "GEFT")) {
        /* In other languages S is the way out and E the way in: salida, entrada. */
        if (marks->roles->kinds['E'] == CELL_GOAL || marks->roles->kinds['e'] == CELL_GOAL) {
            source_assume(marks->source, "S is the start and E the goal");
            marks->source->doubts_ends = true;
        }
        marks->source->may_be_reversed = marks->roles->kinds['G'] != CELL_GOAL;
        return take_start_letter(marks, 'S');
    }
    if (has_letter(marks, 'A') && take_goal_letter(marks, "B"))
        return take_start_letter(marks, 'A');
    if (take_pair(marks))
        return true;
    if (has_letter(marks, 'S') || has_letter(marks, 'A'))
        return take_start_letter(marks, has_letter(marks, 'S') ? 'S' : 'A');
    take_goal_letter(marks, "GEFTB");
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

bool marks_explain(struct source *source, const struct symbol_table *symbols, struct roles *roles,
                   symbol *start, bool lenient)
{
    struct mark_finder marks = {source, symbols, roles, NO_SYMBOL};
    const bool ends_are_given = source->options->has_start && ends_goal_is_given(source->options);

    if (!(*start != NO_SYMBOL ? take_start_letter(&marks, *start) : find_marks(&marks)))
        return false;
    *start = marks.start;
    for (symbol which; (which = first_unexplained(&marks)) != NO_SYMBOL;) {
        const struct symbol_info *const info = &symbols->of[which];

        if (!lenient &&
            !(ends_are_given && (info->count == 1 || source->maze->style == STYLE_THIN)))
            return refuse_symbol(&marks, info);
        roles->kinds[which] = CELL_FLOOR;
        source_assume(source, "%s is floor", info->name);
    }
    return true;
}
