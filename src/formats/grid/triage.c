#include "formats/grid/triage.h"

#include <ctype.h>
#include <string.h>

#include "formats/ends.h"

enum {
    MOST_NUMBERS = 6 /* on a line that gives the size, the start and the goal */
};

static const char number_punctuation[] = ",;xX*()\"×";

/* How many cells this separator cuts the line into, or 0 if some part is no cell. */
static size_t cells_parted_by(const struct lines *whole, char separator)
{
    const struct lines line = {.text = whole->text, .length = MIN(whole->length, SAMPLE_BYTES)};
    size_t cells = 0, digits = 0, marks = 0;

    for (struct row_lexer fields = lexer_open(line.text, line.length, separator);
         lexer_next(&fields); cells++) {
        if (!lexer_is_cell(fields.text, fields.length) &&
            (fields.at < fields.end || line.length == whole->length))
            return 0;
        if (separator == ' ' && strspn(fields.text, "1") >= MAX(fields.length, 2))
            return 0;
        digits += fields.length == 1 && isdigit((symbol)fields.text[0]);
        marks += is_mark_letter((symbol)fields.text[0]);
    }
    /* Other characters keep their columns, as spaces may be floor among them. */
    if (separator == ' ' &&
        (digits == 0 || digits * 2 + marks < cells ||
         (line.length - lines_indent(&line) > cells * 3 && !memchr(line.text, '.', line.length) &&
          !memchr(line.text, '0', line.length))))
        return 0;
    return cells >= 2 || memchr(line.text, separator == ' ' ? '[' : separator, line.length) ? cells
                                                                                            : 0;
}

/* One or two numbers, not all of them what a matrix is made of. */
static bool is_plain_size_line(const struct lines *line)
{
    int64_t numbers[2] = {0, 0};
    const int count = text_numbers(line->text, line->length, number_punctuation, numbers, 2);

    return count == 2 && MAX(numbers[0], numbers[1]) > 1 && line->length < 12;
}

/* "#1", which is as wide as the smallest mazes and has their wall. */
static bool is_maze_number(const struct lines *line)
{
    int64_t number;

    return line->length > 1 && line->length <= 4 && line->text[0] == '#' &&
           text_numbers(line->text + 1, line->length - 1, "", &number, 1) == 1;
}

/* What a line adds to the case for packed rows. Marks alone say little: "S G" may be spaced. */
static size_t packed_weight(const struct lines *line, bool is_first)
{
    if (prose_has_word(line, "XOWxow") || is_plain_size_line(line) || is_maze_number(line) ||
        strspn(line->text, "=-\",;") >= line->length)
        return 0;
    if (line->length == 3 && is_mark_letter((symbol)line->text[0]) &&
        is_mark_letter((symbol)line->text[2]))
        return 2;
    return MIN(line->length, SAMPLE_BYTES) * (is_first ? 1 : 2);
}

static char choose_separator(const struct source *source)
{
    static const char separators[] = {',', ';', '\t', ' ', PACKED};
    size_t votes[COUNT_OF(separators)] = {0}, best = COUNT_OF(separators) - 1;
    bool is_first = true;

    for (struct lines head = lines_preview(&source->lines); lines_next(&head);) {
        size_t choice = 0, cells = 0;

        lines_trim(&head);
        if (head.length == 0)
            continue;
        while (separators[choice] != PACKED &&
               !(cells = cells_parted_by(&head, separators[choice])))
            choice++;
        if (separators[choice] != PACKED)
            votes[choice] += is_first && is_plain_size_line(&head) ? 1 : 2 * cells;
        else
            votes[choice] += packed_weight(&head, is_first);
        is_first &= separators[choice] == PACKED && prose_has_word(&head, "");
    }
    for (size_t i = 0; i < COUNT_OF(separators); i++)
        if (votes[i] > votes[best])
            best = i;
    return separators[best];
}

static bool is_prose(const struct grid *grid, const struct lines *line, const char *cells)
{
    return prose_has_word(line, cells) &&
           (grid->separator == PACKED || cells_parted_by(line, grid->separator) == 0);
}

/* Counts a line's symbols, and returns its width without trailing spaces. */
static size_t count_symbols(struct grid *grid, const struct lines *line)
{
    struct failure ignored; /* a row that cannot be read is refused when it is reached */
    size_t cells = 0, width = 0;

    for (struct row_lexer fields = lexer_open(line->text, line->length, grid->separator);
         lexer_next(&fields);) {
        const symbol which = symbols_name(&grid->symbols, fields.text, fields.length,
                                          (struct text_place){0}, &ignored);

        cells++;
        width = which == ' ' ? width : cells;
        grid->symbols.of[which].count += which != NO_SYMBOL;
    }
    return width;
}

/*
 * Counts the symbols of the lines that could be rows, and finds the width of most. `ruled` counts
 * again those on lines of nothing but dashes.
 */
static void count_head(struct grid *grid, struct triage *triage, size_t ruled[SYMBOLS])
{
    const char *const given = grid->source->options->wall;
    size_t lead = 0, title = 0;

    for (struct lines head = lines_preview(&grid->source->lines); lines_next(&head);) {
        const bool is_underline = head.length == title && strspn(head.text, "-_*") >= title;
        const bool is_number = triage->width == 0 && is_maze_number(&head);

        title =
            is_number || is_prose(grid, &head, given != NULL ? given : "XOWxow") ? head.length : 0;
        if (title > 0 || is_underline || (grid->separator == PACKED && is_plain_size_line(&head)))
            continue;

        if (head.length > 0 && strspn(head.text, "-_") >= head.length)
            ruled[(symbol)head.text[0]] += head.length;

        /* A running majority vote, in which the wider lines weigh more. */
        const size_t width = count_symbols(grid, &head);
        if (width == triage->width) {
            lead += width;
        } else if (width > 0 && width >= lead) {
            lead = width - lead;
            triage->width = width;
        } else {
            lead -= width;
        }
    }
}

static struct profile count_line(const struct grid *grid, const struct roles *roles,
                                 const struct lines *line)
{
    struct profile profile = {0};

    for (struct row_lexer fields = lexer_open(line->text, line->length, grid->separator);
         lexer_next(&fields);) {
        const symbol which = symbols_find(&grid->symbols, fields.text, fields.length);
        const uint8_t kind = which == NO_SYMBOL ? UNEXPLAINED : roles->kinds[which];

        profile.cells++;
        if (which == ' ') {
            profile.spaces++;
            continue;
        }
        profile.first = profile.width == 0 ? which : profile.first;
        profile.last = which;
        profile.width = profile.cells;
        if (kind == CELL_ROCK)
            profile.walls++;
        else if (kind == CELL_FLOOR)
            profile.floors++;
        else if (kind == CELL_GOAL || is_mark_letter(which) ||
                 (roles->kinds['0'] != UNEXPLAINED && (which == '2' || which == '3')))
            profile.marks++;
        else
            profile.strangers++;
        profile.odd_floors += kind == CELL_FLOOR && which != roles->floor;
        profile.letters += kind == UNEXPLAINED && !is_mark_letter(which) && which != NO_SYMBOL &&
                           (which >= FIRST_NUMBERED_SYMBOL || isalpha(which));
    }
    return profile;
}

/* A few numbers that are not a row of a matrix, nor a row with a cell too few. */
static bool is_size_line(const struct grid *grid, const struct triage *triage,
                         const struct lines *line, const struct profile *profile)
{
    int64_t numbers[MOST_NUMBERS];
    const int count =
        text_numbers(line->text, line->length, number_punctuation, numbers, MOST_NUMBERS);
    const bool is_matrix = triage->roles.kinds['0'] != UNEXPLAINED;

    if (count <= 0 || (!is_matrix && profile->walls > 0))
        return false;
    if (!is_matrix)
        return true;
    if (grid->separator == PACKED && count > 1)
        return profile->width < 12 &&
               (triage->roles.floor != NO_SYMBOL || profile->strangers + profile->marks > 0);
    if (profile->width == triage->width)
        return false;
    if (grid->separator == PACKED)
        return line->text[0] != '0' && profile->width <= 4 &&
               (profile->width + 2 < triage->width || profile->strangers + profile->marks > 0);
    return count <= 2 ? profile->width + 1 < triage->width || profile->walls + profile->floors < 2
                      : profile->walls + profile->floors < (size_t)count &&
                            profile->width + 1 < triage->width;
}

/* A line with no words, of another width than the maze or with none of its walls. */
static enum verdict judge_odd_line(const struct triage *triage, const struct profile *profile)
{
    const bool floor_shows = triage->roles.floor != NO_SYMBOL;
    const size_t plain = profile->walls + profile->floors - profile->odd_floors;

    if (profile->odd_floors == profile->width && (profile->first == '-' || profile->first == '_'))
        return LINE_NOTE; /* a rule, in a symbol that is not this maze's floor */
    if (profile->strangers == 0)
        return LINE_ROW;
    if (floor_shows && profile->width * 2 < triage->width)
        return LINE_NOTE;

    /* Any two letters may be the start and the goal. */
    const bool may_be_ends = profile->strangers <= 2 && profile->letters == profile->strangers &&
                             profile->odd_floors == 0 &&
                             (floor_shows || triage->roles.wall != NO_SYMBOL);
    if (may_be_ends &&
        (profile->width == triage->width ? plain + profile->spaces > 0 || profile->width <= 2
                                         : !floor_shows && profile->spaces > 1))
        return LINE_ROW;
    if (plain + profile->marks >= profile->strangers && plain > 0)
        return profile->width == triage->width ? LINE_ROW : LINE_DOUBTFUL;
    return !floor_shows && profile->strangers <= 2 && profile->odd_floors == 0 &&
                   profile->spaces + may_be_ends >= profile->strangers
               ? LINE_DOUBTFUL
               : LINE_NOTE;
}

static enum verdict judge(const struct grid *grid, const struct triage *triage,
                          const struct lines *line, const struct profile *profile)
{
    const bool is_as_wide = profile->width == triage->width || profile->cells == triage->width;

    if (profile->width == 0)
        return LINE_BLANK;
    if (profile->is_prose) {
        const bool is_mostly_maze =
            (profile->walls + profile->floors) * 3 > profile->width * 2 && profile->spaces == 0;
        return (is_as_wide && profile->walls > 0) || is_mostly_maze ? LINE_DOUBTFUL : LINE_NOTE;
    }
    if (is_size_line(grid, triage, line, profile) ||
        (triage->first_line == 0 && is_maze_number(line)))
        return LINE_NOTE;
    return is_as_wide && profile->walls > 0 ? LINE_ROW : judge_odd_line(triage, profile);
}

struct profile triage_line(const struct grid *grid, const struct triage *triage,
                           const struct lines *line)
{
    const struct roles *const roles = &triage->roles;
    const char *const given = grid->source->options->wall;
    const char usual[] = {(char)roles->wall, (char)roles->floor, '\0'};
    struct profile profile = count_line(grid, roles, line);

    profile.is_prose =
        is_prose(grid, line, given != NULL ? given : usual + (roles->wall == NO_SYMBOL));
    profile.verdict = judge(grid, triage, line, &profile);
    return profile;
}

/* A line of one symbol that belongs to the title beside it. */
static bool is_rule(const struct triage *triage, const struct profile *line,
                    const struct profile *above, const struct profile *below)
{
    if (MAX(line->walls, line->floors) != line->width)
        return false;
    if (line->width == triage->width)
        return line->first == '-' && above->is_prose && below->verdict == LINE_BLANK;
    if (below->verdict == LINE_NOTE ||
        (above->is_prose && line->width == 1 && above->first == line->first))
        return true; /* the top of a banner, or an empty comment */
    /* Where spaces are floor, a short line may well be a row that lost them. */
    return above->is_prose && (triage->roles.floor != NO_SYMBOL || line->width > triage->width) &&
           (above->width == line->width || below->verdict == LINE_BLANK);
}

/* "3,2" above three rows of two cells gives their size, unless it is their start and goal. */
static bool is_size_of_rest(const struct grid *grid, const struct triage *triage,
                            const struct lines *line)
{
    const struct symbol_info *const of = grid->symbols.of;
    int64_t size[2];

    return triage->width == 2 && grid->separator != PACKED &&
           text_numbers(line->text, line->length, number_punctuation, size, 2) == 2 &&
           MIN(size[0], size[1]) == 2 && MAX(size[0], size[1]) == triage->rows - 1 &&
           (grid->separator == ' ' || of['2'].count != 1 || of['3'].count != 1);
}

static void find_first_row(const struct grid *grid, struct triage *triage)
{
    struct lines head = lines_preview(&grid->source->lines), first = head;
    struct profile above = {0};
    long doubtful = 0; /* how many such lines lie just above */

    while (triage->first_line == 0 && lines_next(&head)) {
        struct profile line = triage_line(grid, triage, &head);
        struct lines next = head;
        const struct profile below = lines_next(&next) ? triage_line(grid, triage, &next)
                                                       : (struct profile){.verdict = LINE_ROW};

        if (line.verdict == LINE_ROW && is_rule(triage, &line, &above, &below))
            line.verdict = LINE_NOTE;
        if (line.verdict == LINE_ROW || (line.verdict == LINE_DOUBTFUL && doubtful > 0)) {
            triage->first_line = head.number - doubtful;
            triage->rows = doubtful + 1;
            triage->touches_title = above.is_prose;
            first = head;
        }
        doubtful = line.verdict == LINE_DOUBTFUL ? doubtful + 1 : 0;
        above = line;
    }
    while ((triage->width == 2 || triage->rows < 2) && lines_next(&head) &&
           triage_line(grid, triage, &head).verdict == LINE_ROW)
        triage->rows++;
    if (triage->first_line != 0 && is_size_of_rest(grid, triage, &first))
        triage->first_line++;
}

/* Whether there are several rows, and a blank line between every two. */
static bool is_double_spaced(const struct grid *grid, const struct triage *triage)
{
    long rows = 0, last = -1;

    for (struct lines head = lines_preview(&grid->source->lines); lines_next(&head);) {
        if (head.number < triage->first_line ||
            triage_line(grid, triage, &head).verdict != LINE_ROW)
            continue;
        if (head.number == last + 1)
            return false;
        last = head.number;
        rows++;
    }
    return rows >= (triage->roles.floor == NO_SYMBOL ? 4 : 2);
}

void triage_head(struct grid *grid, struct triage *triage)
{
    struct roles *const roles = &triage->roles;
    struct symbol_info *const of = grid->symbols.of;
    size_t ruled[SYMBOLS] = {0};

    *triage = (struct triage){0};
    grid->separator = choose_separator(grid->source);
    count_head(grid, triage, ruled);
    dialect_choose(grid, roles);
    /* Dashes that are found only in rules are not the floor, if anything else can be. */
    if (roles->floor != NO_SYMBOL && of[roles->floor].count <= ruled[roles->floor]) {
        const symbol dash = roles->floor;

        of[dash].count = 0;
        dialect_choose(grid, roles);
        if (roles->floor == NO_SYMBOL && of[' '].count == 0)
            roles->floor = dash;
    }
    if (roles->wall == NO_SYMBOL && of['0'].count + of['2'].count == 0)
        roles->kinds['0'] = UNEXPLAINED;
    /* A few dots in wide spaces are not the floor. */
    if (roles->floor != '0' && of[roles->floor].count <= triage->width &&
        of[' '].count > of[roles->wall].count + 2 * of[roles->floor].count)
        roles->floor = NO_SYMBOL;
    if (roles->wall == NO_SYMBOL) {
        roles->kinds['#'] = CELL_ROCK; /* in case the walls begin further down */
        roles->kinds['1'] = roles->kinds['0'] == UNEXPLAINED ? UNEXPLAINED : CELL_ROCK;
    }
    /* A row in the wrong case is no title. */
    if (roles->wall < FIRST_NUMBERED_SYMBOL && isalpha(roles->wall))
        roles->kinds[roles->wall ^ ('a' - 'A')] = CELL_ROCK;
    grid->wall = roles->wall != NO_SYMBOL ? roles->wall : '#';
    grid->floor = roles->floor != NO_SYMBOL ? roles->floor : ' ';
    find_first_row(grid, triage);
    triage->is_double_spaced = is_double_spaced(grid, triage);
    for (int which = 0; which < SYMBOLS; which++)
        of[which].count = 0;
}
