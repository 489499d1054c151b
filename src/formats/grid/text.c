/* Gathers a grid that has a row on each line, and decides what a break in the rows means. */
#include <string.h>

#include "formats/grid/layout.h"

enum {
    MOST_LOOSE_NUMBERS = 6, /* a size, a start and a goal */
    LONG_LINE = 4 * SAMPLE_CELLS
};

struct text_maze {
    struct grid *grid;
    struct grid_layout layout;
    long spacing;       /* 2 if a blank line follows each row */
    size_t last_length; /* in bytes, of the last row's line */
    bool has_title;
    bool has_spaces; /* the latest blank line has a row of them */
    long first_note; /* the first line below the rows that is neither a row nor blank */
    int64_t numbers[MOST_LOOSE_NUMBERS]; /* from the lines around the maze that have nothing else */
    int number_count, numbers_above;
    long numbers_line;
};

/* What the rows after a break are. */
enum sequel {
    SEQUEL_NOTE,
    SEQUEL_SAME_MAZE,
    SEQUEL_OTHER_MAZE,
    SEQUEL_UNCLEAR
};

static void skip_note(struct text_maze *text, const struct line_shape *shape)
{
    struct source *const source = text->grid->source;
    int64_t numbers[MOST_LOOSE_NUMBERS];
    const int count = text_numbers(source->lines.text, source->lines.length, NUMBER_PUNCTUATION,
                                   numbers, MOST_LOOSE_NUMBERS);

    for (int i = 0; i < count; i++, text->number_count++)
        if (text->number_count < MOST_LOOSE_NUMBERS)
            text->numbers[text->number_count] = numbers[i];
    if (count > 0)
        text->numbers_line = source->lines.number;
    if (shape->kind == LINE_ROW && shape->marks > 0 && !shape->is_label)
        source_assume(source, "unsure that line %ld is no row", source->lines.number);
    source_skip(source);
}

/* Loose numbers may give the size. Four more are the start and the goal; two could be either. */
static void take_loose_numbers(const struct text_maze *text)
{
    struct source *const source = text->grid->source;
    const int64_t *const numbers = text->numbers, rows = (int64_t)text->grid->cells.rows;
    const int count = source->has_more ? text->numbers_above : text->number_count;
    const bool has_size =
        text->numbers_above > 0 && (numbers[0] == rows || (numbers[1] == rows && count != 5));

    if (has_size ? count == 5 || count == 6 : count == 4)
        for (int i = 0; i < 4; i++)
            hints_add(&source->hints, i / 2, numbers[count - 4 + i], text->numbers_line);
}

/* Spares most rows of a large maze a closer look: they begin as a row does, and are as long. */
static bool is_like_last_row(const struct text_maze *text, const struct lines *line)
{
    const struct grid *const grid = text->grid;
    const char first = line->text[0];

    return (line->length == text->last_length ||
            MIN(line->length, text->last_length) > LONG_LINE) &&
           line->length > 0 && first != ' ' && (line->length > 8 || line->length == 1) &&
           (first == grid->symbols.of[grid->wall].name[0] ||
            first == grid->symbols.of[grid->floor].name[0]);
}

/* How many eighths of a row that has been gathered are wall. */
static size_t wall_eighths(const struct text_maze *text, size_t row)
{
    const symbol *const symbols = cells_row(&text->grid->cells, (ptrdiff_t)row);
    const size_t end = MIN(text->grid->cells.cols, text->layout.width);
    const size_t first = MIN(strspn((const char *)symbols, " "), end);
    size_t walls = 0;

    for (size_t col = first; col < end; col++)
        walls += symbols[col] == text->grid->wall;
    return walls * 8 / MAX(end - first, 1);
}

/* Whether the rows so far are a whole maze, and those that `below` describes another. */
static bool is_another_maze(const struct text_maze *text, const struct grid_layout *below,
                            const struct line_shape *shape)
{
    const struct grid *const grid = text->grid;
    const size_t rows = grid->cells.rows;

    for (const char *mark = "SsAP2"; *mark != '\0'; mark++)
        if (grid->symbols.of[(symbol)*mark].count == 1 &&
            below->symbols.of[(symbol)*mark].count == 1)
            return true;
    if (grid->source->options->nth > 0 || (text->has_title && text->first_note != 0))
        return true;
    if (wall_eighths(text, 0) >= 6)
        return rows >= 3 && wall_eighths(text, rows - 1) >= 6 &&
               shape->walls >= (shape->floors + shape->spaces) * 2;
    /* A spreadsheet may have an empty row just half way down. */
    return rows >= 3 && below->rows == rows &&
           (grid->separator != ',' || rows >= grid->cells.cols / 2 + 2);
}

/* An empty row of a spreadsheet is nothing. Among spaces it is floor, unless it cuts the sides. */
static bool may_have_blank_row(const struct text_maze *text, const struct line_shape *shape)
{
    const struct grid *const grid = text->grid;
    const symbol *const above = cells_row(&grid->cells, (ptrdiff_t)grid->cells.rows - 1);
    const bool has_sides = shape->is_as_wide && shape->first == grid->wall &&
                           shape->last == grid->wall &&
                           above[MIN(grid->cells.cols, shape->width) - 1] == grid->wall;

    if (grid->separator != PACKED)
        return grid->separator != ' ';
    return text->layout.roles.floor == NO_SYMBOL &&
           (!has_sides || (shape->is_uniform && wall_eighths(text, grid->cells.rows - 1) == 8));
}

/* Judges the current line, which has no words and does not touch the rows above. */
static enum sequel judge_sequel(struct text_maze *text, const struct line_shape *shape)
{
    struct source *const source = text->grid->source;
    const bool may_be_trimmed = text->layout.roles.floor == NO_SYMBOL && text->first_note == 0 &&
                                (shape->width < text->layout.width || !shape->is_uniform);
    struct grid_layout below;

    lines_unread(&source->lines);
    layout_find(&below, source);
    lines_next(&source->lines);

    const bool is_maze = below.first_line == source->lines.number && below.rows >= 2;
    if (shape->kind != LINE_ROW || !(shape->is_as_wide || may_be_trimmed))
        return is_maze && below.is_sure && below.roles.wall != NO_SYMBOL ? SEQUEL_OTHER_MAZE
                                                                         : SEQUEL_NOTE;
    if (is_maze && is_another_maze(text, &below, shape))
        return SEQUEL_OTHER_MAZE;
    if (text->first_note != 0)
        return shape->walls + shape->floors > 0 ? SEQUEL_UNCLEAR : SEQUEL_NOTE;
    return may_have_blank_row(text, shape) ? SEQUEL_SAME_MAZE : SEQUEL_UNCLEAR;
}

static bool add_row(struct text_maze *text)
{
    struct grid *const grid = text->grid;
    const long line = grid->source->lines.number;
    const bool has_blank_rows = grid->separator == PACKED && grid->cells.rows > 0;
    const size_t shortest = grid->shortest;

    for (long blank = grid->last_line + text->spacing; has_blank_rows && blank < line;
         blank += text->spacing)
        if (!grid_add_row(grid, (const symbol *)"", 0, (struct text_place){blank, 1}))
            return false;
    grid->shortest = shortest;
    text->last_length = grid->source->lines.length;
    text->has_spaces = false;
    return grid_add_lines(grid);
}

static bool is_row_of_spaces(const struct text_maze *text, const struct line_shape *shape)
{
    return shape->kind == LINE_BLANK && shape->is_as_wide && text->layout.roles.floor == NO_SYMBOL;
}

static bool take_line(struct text_maze *text)
{
    struct source *const source = text->grid->source;
    const struct lines *const line = &source->lines;
    const bool touches = line->number <= text->grid->last_line + text->spacing && !text->first_note;

    if (text->grid->cells.rows == 0 || (touches && is_like_last_row(text, line)))
        return add_row(text);

    const size_t rows = text->grid->cells.rows;
    struct line_shape shape = layout_classify(&text->layout, line);
    if (shape.is_label && rows >= 3 && wall_eighths(text, rows - 1) == 8)
        shape.kind = LINE_NOTE;

    enum sequel sequel = SEQUEL_NOTE;
    if (shape.kind == LINE_ROW && (touches || (text->has_spaces && text->first_note == 0)))
        sequel = SEQUEL_SAME_MAZE;
    else if (shape.kind != LINE_BLANK && !shape.has_word)
        sequel = judge_sequel(text, &shape);
    if (sequel == SEQUEL_SAME_MAZE)
        return add_row(text);
    if (sequel == SEQUEL_OTHER_MAZE)
        source_leave_maze(source);
    else
        skip_note(text, &shape);
    text->has_spaces = is_row_of_spaces(text, &shape);
    if (shape.kind == LINE_NOTE && text->first_note == 0)
        text->first_note = line->number;
    return sequel != SEQUEL_UNCLEAR ||
           fail_at(source->failure, text->first_note != 0 ? text->first_note : line->number, 1,
                   "%s; remove it or, if the rows below are another maze, choose with --nth",
                   text->first_note != 0 ? "this is not a row of the maze"
                                         : "a blank line parts these rows from those above");
}

/* 2 if a blank line follows each of the first rows, of which there are enough to tell. */
static long find_spacing(const struct text_maze *text)
{
    const long enough = text->layout.roles.floor == NO_SYMBOL ? 4 : 2;
    struct lines head = lines_preview(&text->grid->source->lines);
    long rows = 0;

    for (bool is_due = true; lines_next(&head); is_due = !is_due) {
        const struct line_shape shape = layout_classify(&text->layout, &head);
        const bool is_row = shape.kind == LINE_ROW || is_row_of_spaces(text, &shape);

        if (is_row && !is_due)
            return 1;
        rows += is_row;
    }
    return rows >= enough ? 2 : 1;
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
    bool touches_title = false;

    layout_find(&text.layout, source);
    if (text.layout.first_line == 0)
        return refuse_non_maze(source, 0);
    grid->separator = text.layout.separator;
    grid->has_index = text.layout.has_index;
    grid->wall = roles->wall != NO_SYMBOL ? roles->wall : '#';
    grid->floor = roles->floor != NO_SYMBOL ? roles->floor : ' ';
    grid->symbols = text.layout.symbols;
    symbols_forget_counts(&grid->symbols);
    while (source->lines.number + 1 < text.layout.first_line && lines_next(&source->lines)) {
        const struct line_shape shape = layout_classify(&text.layout, &source->lines);

        touches_title = shape.has_word;
        if (shape.is_heading)
            source_skip(source);
        else
            skip_note(&text, &shape);
    }
    text.has_title = source->has_notes;
    text.numbers_above = text.number_count;
    text.spacing = find_spacing(&text);
    while (!source->has_more && lines_next(&source->lines))
        if (!take_line(&text))
            return false;
    if (source->lines.failed || is_stray(grid))
        return refuse_non_maze(source, grid->first_line);
    if (touches_title)
        mention_dashes(grid, 0, grid->first_line);
    if (text.first_note == grid->last_line + 1)
        mention_dashes(grid, grid->cells.rows - 1, grid->last_line);
    take_loose_numbers(&text);
    return true;
}
