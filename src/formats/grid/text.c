/* Gathers a grid that has a row on each line, and decides what a break in the rows means. */
#include <string.h>

#include "formats/grid/text_layout.h"

struct text_maze {
    struct grid *grid;
    struct grid_layout layout;
    size_t last_length;     /* in bytes, of the last row's line */
    long note;              /* the first line below the rows that is not blank */
    long title;             /* the last such line above them */
    long notes_end;         /* a look ahead has shown that no other maze begins above this line */
    bool has_row_of_spaces; /* on the line above */
    int64_t numbers[MOST_NUMBERS]; /* from the lines around the maze that have nothing else */
    int number_count, numbers_above;
    long numbers_line;
};

/* What a line is that does not touch the rows above. */
enum sequel {
    SEQUEL_NOTE,
    SEQUEL_SAME_MAZE,
    SEQUEL_OTHER_MAZE,
    SEQUEL_UNCLEAR
};

/* Whether a line that is passed over could be a row of this maze after all. */
static bool may_be_row(const struct text_maze *text, const struct line_shape *shape, long line)
{
    const bool touches =
        line == text->layout.first_line - 1 || (line > 1 && line == text->grid->last_line + 1);
    const bool is_rule = shape->is_uniform && (shape->width > 2 || shape->first == '#');

    if (shape->is_row)
        return shape->marks > 0 || !(shape->is_uniform || shape->is_label) ||
               (touches && shape->walls > 2);
    return touches && shape->width > 0 && shape->number_count <= 0 &&
           !(shape->is_text || shape->is_heading || shape->is_label || is_rule);
}

static void skip_note(struct text_maze *text, const struct line_shape *shape)
{
    struct source *const source = text->grid->source;
    const bool had_unread_text = source->has_unread_text;
    const long line = source->lines.number;

    if (may_be_row(text, shape, line))
        source_assume(source, "unsure that line %ld is no row", line);
    source_skip(source);
    if (shape->is_heading || shape->number_count > 0)
        source->has_unread_text = had_unread_text;
    for (int i = 0; i < shape->number_count && !shape->is_heading; i++) {
        text->numbers[MIN(text->number_count, MOST_NUMBERS - 1)] = shape->numbers[i];
        text->number_count++;
        text->numbers_above += text->grid->cells.rows == 0;
        text->numbers_line = line;
    }
}

/* Loose numbers may give the size. Four more are the start and the goal; two could be either. */
static void take_loose_numbers(const struct text_maze *text)
{
    struct source *const source = text->grid->source;
    const int64_t *const numbers = text->numbers, rows = (int64_t)text->grid->cells.rows;
    const int count = source->has_more ? text->numbers_above : text->number_count;
    const bool has_size =
        text->numbers_above > 0 && (numbers[0] == rows || (numbers[1] == rows && count != 5));

    if (has_size && count == 2)
        text->grid->stated_width = numbers[0] + numbers[1] - rows;
    if (has_size ? count == 5 || count == 6 : count == 4)
        for (int i = 0; i < 4; i++)
            hints_add(&source->hints, i / 2, numbers[count - 4 + i], text->numbers_line);
    else if (count > (has_size ? 2 : 0))
        source->hints.is_incomplete = true;
}

/* Spares most rows of a large maze a closer look: they begin as a row does, and are as long. */
static bool is_like_last_row(const struct text_maze *text, const struct lines *line)
{
    const struct grid *const grid = text->grid;
    const char plain[] = {grid->symbols.of[grid->wall].name[0],
                          grid->symbols.of[grid->floor].name[0], grid->separator, '\0'};

    /* A short line could be a label as well, unless it is nothing but wall and floor. */
    return (line->length == text->last_length ||
            MIN(line->length, text->last_length) > SAMPLE_BYTES) &&
           line->text[0] != ' ' && (line->text[0] == plain[0] || line->text[0] == plain[1]) &&
           (line->length > 8 || strspn(line->text, plain) >= line->length);
}

/* Whether a row that has been gathered is nearly all wall, as the top of a frame is. */
static bool is_walled(const struct text_maze *text, size_t row)
{
    const struct grid *const grid = text->grid;
    const symbol *const symbols = cells_row(&grid->cells, (ptrdiff_t)row);
    const size_t end = MIN(grid->cells.cols, text->layout.width);
    const size_t first = MIN(strspn((const char *)symbols, " "), end);
    size_t walls = 0;

    for (size_t col = first; col < end; col++)
        walls += symbols[col] == grid->wall;
    return walls >= 3 && walls * 4 >= (end - first) * 3;
}

/* Whether the rows so far are a whole maze, and those that `below` describes another. */
static bool is_another_maze(const struct text_maze *text, const struct grid_layout *below,
                            const struct line_shape *shape)
{
    const struct grid *const grid = text->grid;
    const size_t rows = grid->cells.rows;

    for (const symbol *mark = (const symbol *)"SsAP2"; *mark != '\0'; mark++)
        if (grid->symbols.of[*mark].count == 1 && below->symbols.of[*mark].count == 1)
            return true;
    if (grid->source->options->nth > 0 || (text->title != 0 && text->note != 0))
        return true;
    if (is_walled(text, 0))
        return rows >= 3 && is_walled(text, rows - 1) &&
               shape->walls >= (shape->floors + shape->spaces) * 2;
    /* A spreadsheet may have an empty row just half way down. */
    return rows >= 3 && below->rows == rows &&
           grid->symbols.of['S'].count == below->symbols.of['S'].count &&
           (grid->separator != ',' || rows >= grid->cells.cols / 2 + 2);
}

/* An empty row of a spreadsheet is nothing. Among spaces it is floor, unless it cuts the sides. */
static bool may_follow_blank(const struct text_maze *text, const struct line_shape *shape)
{
    const struct grid *const grid = text->grid;
    const size_t last = grid->cells.rows - 1;
    const symbol wall = grid->wall, *const above = cells_row(&grid->cells, (ptrdiff_t)last);
    const bool has_sides = shape->is_as_wide && shape->first == wall && shape->last == wall &&
                           above[MIN(grid->cells.cols, shape->width) - 1] == wall;

    if (grid->separator != PACKED || grid->dialect != NULL)
        return grid->separator != ' ';
    return text->layout.roles.floor == NO_SYMBOL &&
           (!has_sides || (shape->is_uniform && is_walled(text, last)));
}

static enum sequel judge_sequel(struct text_maze *text, const struct line_shape *shape)
{
    struct lines *const line = &text->grid->source->lines;
    const bool may_be_trimmed = text->layout.roles.floor == NO_SYMBOL && text->note == 0;
    const bool fits = shape->is_row && (shape->is_as_wide || may_be_trimmed);
    struct grid_layout below;

    if (!fits && (shape->is_label || line->number < text->notes_end))
        return SEQUEL_NOTE;
    lines_unread(line);
    layout_find(&below, line, text->layout.given_walls);
    lines_next(line);

    const bool is_maze = below.first_line == line->number && below.rows >= 2;
    text->notes_end = below.first_line + (is_maze ? (long)below.rows : 0);
    if (!fits)
        return is_maze && below.width >= 3 && below.roles.wall != NO_SYMBOL ? SEQUEL_OTHER_MAZE
                                                                            : SEQUEL_NOTE;
    if (is_maze && is_another_maze(text, &below, shape))
        return SEQUEL_OTHER_MAZE;
    if (text->note != 0)
        return shape->walls + shape->floors > 0 ? SEQUEL_UNCLEAR : SEQUEL_NOTE;
    return may_follow_blank(text, shape) ? SEQUEL_SAME_MAZE : SEQUEL_UNCLEAR;
}

/* In a packed grid, the blank lines above this one are rows of spaces. */
static bool add_row(struct text_maze *text)
{
    struct grid *const grid = text->grid;
    const struct lines *const line = &grid->source->lines;
    const long spacing = text->layout.spacing;

    while (grid->separator == PACKED && grid->dialect == NULL && grid->cells.rows > 0 &&
           grid->last_line + spacing < line->number)
        if (!grid_add_row(grid, (const symbol *)"", 0,
                          (struct text_place){grid->last_line + spacing, 1}))
            return false;
    text->last_length = line->length;
    text->has_row_of_spaces = false;
    return grid_add_lines(grid);
}

static bool take_line(struct text_maze *text)
{
    struct source *const source = text->grid->source;
    const struct lines *const line = &source->lines;
    const bool touches =
        text->note == 0 &&
        (line->number <= text->grid->last_line + text->layout.spacing || text->has_row_of_spaces);

    if (line->number == text->layout.first_line || (touches && is_like_last_row(text, line)))
        return add_row(text);

    const struct line_shape shape = layout_classify(&text->layout, line);
    enum sequel sequel = SEQUEL_NOTE;
    if (text->grid->cells.rows == 0)
        text->title = shape.width > 0 ? line->number : text->title;
    else if (shape.is_row && touches)
        sequel = SEQUEL_SAME_MAZE;
    else if (shape.width > 0 && !layout_has_word(line->text, line->length, NULL))
        sequel = judge_sequel(text, &shape);
    if (sequel == SEQUEL_SAME_MAZE)
        return add_row(text);
    if (sequel == SEQUEL_OTHER_MAZE)
        return source_leave_maze(source);
    if (sequel == SEQUEL_UNCLEAR)
        return fail_at(source->failure, text->note != 0 ? text->note : line->number, 1,
                       "%s; remove it or, if the rows below are another maze, choose with --nth",
                       text->note != 0 ? "this is not a row of the maze"
                                       : "a blank line parts these rows from those above");
    skip_note(text, &shape);
    text->has_row_of_spaces = shape.width == 0 && line->length >= text->layout.width &&
                              text->layout.roles.floor == NO_SYMBOL;
    if (shape.width > 0 && !shape.is_row && text->note == 0 && text->grid->cells.rows > 0)
        text->note = line->number;
    return true;
}

/* Reads on to the end, to say why if the input is endless or not text. */
static bool refuse_non_maze(struct source *source, long first)
{
    while (lines_next(&source->lines)) {
        if (first == 0 && lines_indent(&source->lines) < source->lines.length)
            first = source->lines.number;
        if (source->lines.number < 1000 && !lines_check_encoding(&source->lines, source->failure))
            return false;
        source_skip(source);
    }
    if (first == 0)
        return fail(source->failure, "the file has only blank lines");
    return fail_at(source->failure, first, 1, "found no maze %s",
                   source->skipped_bytes + source->skipped_lines > PREVIEW_BYTES
                       ? "in the first 16 KiB, where one must begin"
                       : "here");
}

/* Any text may have a line or two that could be a maze one cell across: a rule, say, or a list. */
static bool is_stray(const struct grid *grid)
{
    const struct symbol_info *const of = grid->symbols.of;
    const bool has_ends = of['S'].count + of['s'].count + of['A'].count == 1 ||
                          of['2'].count * of['3'].count == 1 || of['0'].count >= 2 ||
                          (of[grid->wall].count >= 2 && of[grid->floor].count >= 2);

    return grid->source->has_notes && !has_ends && MIN(grid->cells.rows, grid->cells.cols) < 2;
}

/* Where dashes are floor, a row of them beside other text might have been meant as a rule. */
static void mention_dashes(const struct grid *grid, size_t row, long line)
{
    if (strspn((const char *)cells_row(&grid->cells, (ptrdiff_t)row), "-_") == grid->first_width)
        source_assume(grid->source, "line %ld is a row, not a rule", line);
}

bool grid_from_text(struct grid *grid)
{
    struct source *const source = grid->source;
    struct text_maze text = {.grid = grid};
    const struct roles *const roles = &text.layout.roles;

    layout_find(&text.layout, &source->lines,
                grid->dialect != NULL ? grid->dialect->walls : source->options->wall);
    if (text.layout.first_line == 0)
        return refuse_non_maze(source, 0);
    grid->separator = text.layout.separator;
    grid->has_index = text.layout.has_index;
    grid->wall = roles->wall != NO_SYMBOL ? roles->wall : '#';
    grid->floor = roles->floor != NO_SYMBOL ? roles->floor : ' ';
    grid->symbols = text.layout.symbols;
    symbols_forget_counts(&grid->symbols);
    while (!source->has_more && lines_next(&source->lines))
        if (!take_line(&text))
            return false;
    if (source->lines.failed || (grid->dialect == NULL && is_stray(grid)))
        return refuse_non_maze(source, grid->first_line);
    if (text.title != 0 && text.title == grid->first_line - 1 && source->has_unread_text)
        mention_dashes(grid, 0, grid->first_line);
    if (text.layout.spacing == 2 && roles->floor == NO_SYMBOL)
        source_assume(source, "the blank lines are no rows");
    if (text.note == grid->last_line + 1)
        mention_dashes(grid, grid->cells.rows - 1, grid->last_line);
    take_loose_numbers(&text);
    return true;
}
