#include "formats/grid/layout.h"

#include <ctype.h>
#include <string.h>

#include "formats/ends.h"

enum {
    WORD_LETTERS = 3, /* different ones; two could be a start beside a goal */
    MOST_NUMBERS = 6, /* on a line that gives the size, the start and the goal */
    SURE_COUNT = 5,   /* a maze can begin 0, 1, 2, 3, but a line that counts further is a heading */
    SURE_RANK = 4 * SAMPLE_CELLS
};

static bool is_letter(wchar_t c)
{
    if (c <= TEXT_LAST_ASCII)
        return isalpha((int)c);
    return (c >= L'À' && c < 0x2000 && c != L'×') || (c >= 0x3040 && c < 0xd800);
}

/* A word varies its letters, and is not just walls and floors of X, O or W with some marks. */
bool layout_has_word(const char *text, size_t length, const char *given_walls)
{
    const char *const end = text + MIN(length, 4 * (size_t)SAMPLE_CELLS);

    for (const char *at = text; at < end;) {
        size_t letters = 0, different = 0, cells = 0, others = 0;
        uint64_t seen = 0;

        for (wchar_t c; at < end && is_letter(c = text_next(&at, end)); letters++) {
            const bool is_ascii = c <= TEXT_LAST_ASCII;
            const uint64_t bit = UINT64_C(1) << (unsigned)c % 64;

            if (is_ascii && given_walls != NULL && strchr(given_walls, (int)c) != NULL)
                break;
            if (!(seen & bit))
                different += c >= 0x3040 ? 2 : 1; /* East Asian words are short */
            seen |= bit;
            if (is_ascii && strchr("XOWxow", (int)c) != NULL)
                cells++;
            else
                others += !is_ascii || !is_mark_letter((symbol)c);
        }
        if (different >= WORD_LETTERS && letters < 3 * different && (cells == 0 || others > 0))
            return true;
    }
    return false;
}

static struct row_lexer open_row(const struct grid_layout *layout, const struct lines *line)
{
    struct row_lexer lexer = lexer_open(line->text, line->length, layout->separator);

    if (layout->has_index)
        lexer_next(&lexer);
    return lexer;
}

static struct line_shape measure(const struct grid_layout *layout, const struct lines *line)
{
    struct row_lexer lexer = open_row(layout, line);
    struct line_shape shape = {.is_uniform = true};

    while (shape.cells < SAMPLE_CELLS && lexer_next(&lexer)) {
        const symbol which = symbols_find(&layout->symbols, lexer.text, lexer.length);
        const uint8_t role = which == NO_SYMBOL ? UNEXPLAINED : layout->roles.kinds[which];

        shape.cells++;
        if (which == ' ')
            continue;
        if (shape.width == 0)
            shape.first = which;
        else
            shape.spaces += shape.cells - 1 - shape.width;
        shape.width = shape.cells;
        shape.last = which;
        shape.is_uniform &= which == shape.first && which != NO_SYMBOL && shape.spaces == 0;
        shape.has_long_field |= !lexer_is_cell(lexer.text, lexer.length);
        shape.numbers += isdigit((symbol)lexer.text[lexer.length - 1]) != 0;
        shape.walls += role == CELL_ROCK;
        shape.floors += role == CELL_FLOOR;
        if (is_mark_letter(which) || (layout->roles.floor == '0' && (which == '2' || which == '3')))
            shape.marks++;
        else
            shape.strangers += role == UNEXPLAINED && layout->symbols.of[which].count == 0;
    }
    if (lexer.at < lexer.end && lines_indent(line) < line->length)
        shape.width = SAMPLE_CELLS;
    shape.is_as_wide = shape.width == layout->width || shape.cells == layout->width;
    shape.has_word = (layout->separator == PACKED || shape.has_long_field) &&
                     layout_has_word(line->text, line->length, layout->given_walls);
    return shape;
}

static int read_numbers(const struct lines *line, int64_t numbers[MOST_NUMBERS])
{
    return text_numbers(line->text, line->length, NUMBER_PUNCTUATION, numbers, MOST_NUMBERS);
}

/* "15 17", "#2", or "15x17" and whatever follows it. */
static bool is_size_or_number(const struct lines *line)
{
    int64_t numbers[MOST_NUMBERS];
    const size_t digits = strspn(line->text, "0123456789");

    if (line->text[0] == '#' && line->length <= 4)
        return text_numbers(line->text + 1, line->length - 1, "", numbers, 1) == 1;
    if (digits > 0 && line->text[0] != '0' && line->text[digits] == 'x')
        return line->text[digits + 1] > '0' && line->text[digits + 1] <= '9';
    return read_numbers(line, numbers) == 2 && MAX(numbers[0], numbers[1]) > 1;
}

/* The number or the letter that a cell is, as a number. */
static int64_t ordinal(const struct row_lexer *lexer)
{
    int64_t number = lexer->length == 1 && isalpha((symbol)lexer->text[0]) ? lexer->text[0] : -2;

    if (isdigit((symbol)lexer->text[0]))
        text_numbers(lexer->text, lexer->length, "", &number, 1);
    return number;
}

/* Whether the line numbers or letters the columns, after a first cell that may be anything. */
static bool is_heading(const struct grid_layout *layout, const struct lines *line)
{
    struct row_lexer lexer = lexer_open(line->text, line->length, layout->separator);
    const bool has_corner = lexer_next(&lexer) && (lexer.length > 1 || lexer.text[0] == ' ');
    const int wanted = SURE_COUNT - 1 - has_corner;
    int count = 0;

    for (int64_t last = 0; count < wanted && lexer_next(&lexer); last = ordinal(&lexer), count++)
        if (ordinal(&lexer) < 0 || (count > 0 && ordinal(&lexer) != last + 1))
            return false;
    return count == wanted;
}

/* A line of one symbol that underlines or parts, and is not what this maze is made of. */
static bool is_rule(const struct grid_layout *layout, const struct line_shape *shape)
{
    const bool has_floor = layout->roles.floor != NO_SYMBOL || layout->symbols.of[' '].count > 0;

    if (!shape->is_uniform || layout->symbols.of[shape->first].count > 0)
        return false;
    if (shape->first == '-' || shape->first == '_')
        return has_floor || !shape->is_as_wide;
    return shape->first == '=' || (shape->first == '*' && layout->roles.wall != NO_SYMBOL);
}

static bool is_row(const struct grid_layout *layout, const struct lines *line,
                   const struct line_shape *shape)
{
    int64_t numbers[MOST_NUMBERS];
    const size_t plain = shape->walls + shape->floors;

    if (is_rule(layout, shape) || shape->is_heading)
        return false;
    if (shape->has_word) /* a mistyped row must not pass as a note */
        return plain >= 2 &&
               (shape->is_as_wide || (shape->spaces == 0 && plain * 3 > shape->width * 2));
    if (is_size_or_number(line) || read_numbers(line, numbers) > 0) {
        const bool is_native =
            shape->strangers == 0 && (shape->spaces == 0 || layout->symbols.of[' '].count > 0);

        if (shape->is_as_wide)
            return is_native || (layout->separator != PACKED && !shape->has_long_field);
        return is_native && plain + shape->spaces == shape->width && plain * 2 > layout->width;
    }
    return shape->is_as_wide || (!shape->has_long_field && shape->strangers <= plain);
}

struct line_shape layout_classify(const struct grid_layout *layout, const struct lines *line)
{
    struct line_shape shape = measure(layout, line);

    shape.is_heading = is_heading(layout, line);
    if (shape.width > 0)
        shape.kind = is_row(layout, line, &shape) ? LINE_ROW : LINE_NOTE;
    shape.is_label = shape.kind == LINE_ROW && shape.walls + shape.floors == 0 &&
                     !shape.is_as_wide && line->text[0] != ' ' &&
                     strcspn(line->text, "SGABE") >= line->length;
    return shape;
}

/* Sets the first separator that cuts this line into cells. Blanks part only numbers. */
static struct line_shape choose_separator(struct grid_layout *layout, const struct lines *line)
{
    for (const char *separator = ",;\t ";; separator++) {
        layout->separator = *separator;

        const struct line_shape shape = measure(layout, line);
        const bool parts_it = *separator == ' '
                                  ? shape.cells > 1 && shape.numbers * 2 >= shape.cells
                                  : memchr(line->text, *separator, line->length) != NULL;
        if (*separator == PACKED || (parts_it && !shape.has_long_field))
            return shape;
    }
}

/* How well the current line of a preview would do as the model, up to SURE_RANK. */
static size_t rank_as_model(struct grid_layout *layout, struct lines head)
{
    const struct line_shape shape = choose_separator(layout, &head);
    const bool has_given_wall = layout->given_walls == NULL ||
                                memchr(head.text, layout->given_walls[0], head.length) != NULL;
    size_t twins = 0;

    layout->width = shape.width;
    if (shape.width == 0 || shape.has_word || is_heading(layout, &head))
        return 0;
    if (is_size_or_number(&head))
        return 1;
    if (shape.is_uniform && layout->separator == PACKED)
        return shape.first == '-' || shape.first == '=' ? 2 : 2 + shape.width;
    while (twins < 2 && lines_next(&head)) {
        const struct line_shape below = measure(layout, &head);

        if (below.width > 0 && (!below.is_as_wide || below.has_word || below.has_long_field))
            break;
        twins += below.width > 0;
    }
    /* Two lines of a few numbers may be a size and a place. */
    if (twins > 0 && has_given_wall && shape.width >= (shape.numbers > 0 && twins < 2 ? 4 : 3))
        return SURE_RANK;
    return (twins > 0 ? 2 : 1) * (size_t)SAMPLE_CELLS + 2 + shape.width;
}

/* Whether the first cells of the lines from this one count up. */
static bool has_index(const struct grid_layout *layout, struct lines head, int wanted)
{
    int count = 0;

    for (int64_t last = 0; count < wanted; count++) {
        struct row_lexer lexer = open_row(layout, &head);

        if (!lexer_next(&lexer) || (count > 0 && ordinal(&lexer) != last + 1))
            return false;
        last = ordinal(&lexer);
        if (count + 1 < wanted && !lines_next(&head))
            return false;
    }
    return layout->separator != PACKED;
}

/* Learns the symbols from the model and the lines below it, other than words, sizes and rules. */
static void sample_rows(struct grid_layout *layout, struct lines head)
{
    struct roles *const roles = &layout->roles;
    struct symbol_info *const of = layout->symbols.of;
    struct failure ignored; /* a row that cannot be read is refused when it is reached */

    do {
        const struct line_shape shape = measure(layout, &head);

        if (shape.width == 0 ? layout->rows > 2 : shape.has_word && !shape.is_as_wide)
            break;
        if (shape.has_word ||
            (layout->rows > 0 && layout->separator == PACKED && is_size_or_number(&head)) ||
            (!shape.is_as_wide && (layout->separator != PACKED || shape.numbers > 0)))
            continue;
        layout->rows += shape.is_as_wide;
        if (layout->rows > shape.is_as_wide && shape.is_uniform &&
            strchr("-_=", shape.first) != NULL)
            continue;
        lines_strip(&head);
        for (struct row_lexer lexer = open_row(layout, &head);
             lexer.next_column < 4L * SAMPLE_CELLS && lexer_next(&lexer);)
            of[symbols_name(&layout->symbols, lexer.text, lexer.length, (struct text_place){0},
                            &ignored)]
                .count++;
    } while (lines_next(&head));
    of[NO_SYMBOL].count = 0;
    dialect_choose(&layout->symbols, layout->given_walls, NULL, roles);
    if (roles->wall == NO_SYMBOL)
        roles->kinds[roles->floor == '0' ? '1' : '#'] = CELL_ROCK; /* they may be in other rows */
    if (roles->floor != '0' &&
        of[' '].count > of[roles->wall].count / 4 + of[roles->floor].count * 4)
        roles->floor = NO_SYMBOL; /* a few dots among spaces */
}

/* "3 2" above three rows of two cells is their size. In a CSV it may be their goal and start. */
static bool is_size_of_rest(const struct grid_layout *layout, const struct lines *line)
{
    int64_t size[MOST_NUMBERS];

    return layout->width == 2 && layout->separator != PACKED && read_numbers(line, size) == 2 &&
           MIN(size[0], size[1]) == 2 && MAX(size[0], size[1]) == (int64_t)layout->rows &&
           (layout->separator == ' ' || layout->rows != 3 || layout->symbols.of['2'].count > 0);
}

/* The maze begins with the rows that lead down to the model. */
static void find_first_row(struct grid_layout *layout, struct lines head, long model)
{
    struct line_shape above = {0};
    bool is_in_doubt = false; /* the line above is no row, if a blank line follows it */

    while (lines_next(&head) && head.number <= model) {
        const struct line_shape shape = layout_classify(layout, &head);
        const bool is_underline = above.has_word && shape.is_uniform &&
                                  (shape.walls + shape.marks == 0 || shape.first == above.first ||
                                   shape.width == above.width);
        const bool is_solid = shape.is_uniform && shape.walls >= MAX(layout->width, 3);

        if ((is_in_doubt && shape.kind == LINE_BLANK) || (is_solid && above.is_label))
            layout->first_line = 0;
        if (head.number == model)
            break;
        if (shape.kind == LINE_NOTE || is_size_of_rest(layout, &head) ||
            (is_underline && !shape.is_as_wide))
            layout->first_line = 0;
        else if (shape.kind == LINE_ROW && layout->first_line == 0)
            layout->first_line = head.number;
        if (layout->first_line != 0 && shape.is_as_wide && !shape.is_uniform && shape.walls > 0)
            return; /* whatever comes between this and the model is a break in the maze */
        is_in_doubt = is_underline || (layout->first_line == head.number && !shape.is_as_wide &&
                                       layout->roles.floor != NO_SYMBOL);
        above = shape;
    }
    if (layout->first_line == 0)
        layout->first_line = model;
}

void layout_find(struct grid_layout *layout, const struct source *source)
{
    const struct lines top = lines_preview(&source->lines);
    struct lines model = top, above_model = top;
    size_t best = 0;

    *layout = (struct grid_layout){.given_walls = source->options->wall};
    symbols_init(&layout->symbols);
    memset(layout->roles.kinds, UNEXPLAINED, sizeof layout->roles.kinds);
    for (struct lines head = top, above = top; best < SURE_RANK && lines_next(&head);
         above = head) {
        const size_t rank = rank_as_model(layout, head);

        if (rank > best) {
            best = rank;
            model = head;
            above_model = above;
        }
    }
    if (best == 0)
        return;
    layout->is_sure = rank_as_model(layout, model) == SURE_RANK;

    const bool has_heading = above_model.number > top.number && is_heading(layout, &above_model);
    layout->has_index = has_index(layout, model, has_heading ? 3 : SURE_COUNT);
    layout->width = measure(layout, &model).width;
    sample_rows(layout, model);

    const struct line_shape shape = measure(layout, &model);
    if (layout->is_sure || shape.walls + shape.floors + shape.marks + shape.numbers > 0)
        find_first_row(layout, top, model.number);
}
