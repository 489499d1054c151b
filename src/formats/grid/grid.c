/* Reads a grid that has a row on each line, or hands a nested list to brackets.c. */
#include "formats/grid/grid.h"

#include <string.h>

#include "formats/grid/triage.h"

struct rows {
    struct grid *grid;
    struct triage triage;
    size_t length;                      /* in bytes, of the last row's line */
    long last_line;                     /* of the last row */
    char plain[2 * LONGEST_SYMBOL + 1]; /* wall and floor, for rows that differ in bytes */
    long first_note;                    /* the line that ended the maze, or 0 */
    long last_stray;                    /* the latest line among the notes that looks like a row */
    long first_break;                   /* the first row that follows a blank line */
    size_t breaks, rows_before_break;
    size_t blank_cells; /* the spaces on the latest blank line */
    bool is_trimmed;    /* a blank line between rows was shorter than they are */
};

/* Spares most rows of a large maze a closer look: they are like the one before. */
static bool is_like_last_row(const struct rows *rows)
{
    const struct grid *const grid = rows->grid;
    const struct lines *const line = &grid->source->lines;
    const symbol first = (symbol)line->text[0];

    if (line->number != rows->last_line + 1 || line->length == 0)
        return false;
    if (grid->wall >= FIRST_NUMBERED_SYMBOL || grid->floor >= FIRST_NUMBERED_SYMBOL)
        return strspn(line->text, rows->plain) >= line->length && lines_indent(line) < line->length;
    if (line->length != rows->length)
        return false;
    if (grid->separator != PACKED)
        return line->length > 2 && line->text[1] == grid->separator &&
               (first == grid->wall || first == grid->floor);
    return first == grid->wall ||
           (first == grid->floor && first != ' ' &&
            line->text[line->length - 1] == line->text[0]) ||
           memchr(line->text, grid->wall, line->length) != NULL;
}

static bool add_row(struct rows *rows)
{
    const struct lines *const line = &rows->grid->source->lines;
    const size_t repeats = lines_count_repeats(line);

    rows->length = line->length;
    rows->last_line = line->number + (long)repeats;
    return grid_add_line(rows->grid) && (repeats == 0 || grid_repeat_row(rows->grid, repeats));
}

static bool refuse_second_maze(const struct rows *rows, long line)
{
    return fail_at(rows->grid->source->failure, line, 1,
                   "a blank line parts these rows from those above; remove it, or keep one maze "
                   "in a file");
}

/* A row after blank lines, which were rows of floor if spaces are, and otherwise nothing. */
static bool bridge_blank_lines(struct rows *rows, const struct profile *profile)
{
    struct grid *const grid = rows->grid;
    const long line = grid->source->lines.number;
    const size_t shortest = grid->shortest;
    const long spacing = rows->triage.is_double_spaced ? 2 : 1;

    if (line == rows->last_line + spacing)
        return true;
    if (rows->breaks++ == 0) {
        rows->first_break = line;
        rows->rows_before_break = grid->cells->rows;
    }
    if (rows->triage.roles.floor != NO_SYMBOL)
        return true;
    rows->is_trimmed |= rows->blank_cells < profile->width;
    for (long blank = rows->last_line + spacing; blank < line; blank += spacing)
        if (!grid_add_row(grid, (const symbol *)"", 0, (struct text_place){blank, 1}))
            return false;
    grid->shortest = MIN(shortest, rows->blank_cells);
    return true;
}

/* What the rows that are not blank have at their two ends, and all along the first and last. */
struct border {
    size_t cells, gaps;
};

static struct border measure_border(const struct rows *rows)
{
    const struct cell_rows *const cells = rows->grid->cells;
    const uint8_t *const kinds = rows->triage.roles.kinds;
    const size_t width = MIN(MAX(rows->triage.width, 1), cells->cols);
    const size_t left = MIN(strspn((const char *)cells_row(cells, 0), " "), width - 1);
    struct border border = {0};

    for (size_t row = 0; row < cells->rows; row++) {
        const symbol *const symbols = cells_row(cells, (ptrdiff_t)row);
        const size_t step = row == 0 || row + 1 == cells->rows ? 1 : MAX(width - 1 - left, 1);

        for (size_t col = left; col < width && symbols[0] != NO_SYMBOL; col += step) {
            border.cells++;
            border.gaps += kinds[symbols[col]] != CELL_ROCK;
        }
    }
    return border;
}

/* An empty line in a walled maze is a slip, unless it is the maze's only way in and out. */
static bool check_blank_rows(const struct rows *rows)
{
    const struct grid *const grid = rows->grid;
    const struct border border = measure_border(rows);
    size_t kinds = 0;

    for (int which = 0; which < SYMBOLS; which++)
        kinds += which != ' ' && grid->symbols.of[which].count > 0;

    const symbol *const above = cells_row(grid->cells, (ptrdiff_t)rows->rows_before_break - 1);
    const bool is_walled_off =
        grid->symbols.of[' '].count > 0 && memchr(above, ' ', grid->cells->cols) == NULL;
    const bool is_only_way = border.gaps == 0 && kinds == 1 && rows->breaks == 1 && !is_walled_off;
    const bool is_walled = border.gaps * 4 <= border.cells;
    return !rows->is_trimmed || !is_walled || is_only_way ||
           refuse_second_maze(rows, rows->first_break);
}

/* A spreadsheet may have empty rows anywhere, but equal parts are several mazes. */
static bool check_breaks(const struct rows *rows)
{
    const struct grid *const grid = rows->grid;

    if (rows->breaks == 0)
        return true;
    if (rows->triage.roles.floor == NO_SYMBOL)
        return check_blank_rows(rows);
    if (grid->separator == PACKED || grid->separator == ' ' ||
        (rows->rows_before_break * (rows->breaks + 1) == grid->cells->rows &&
         rows->rows_before_break >= grid->cells->cols / 2 + 2))
        return refuse_second_maze(rows, rows->first_break);
    return true;
}

/* What looks like more of the maze must not pass as a note. */
static bool skip_note(struct rows *rows, const struct profile *profile)
{
    struct source *const source = rows->grid->source;
    const long line = source->lines.number;

    if (profile->verdict == LINE_ROW && profile->walls + profile->floors > 0) {
        if (profile->width == rows->triage.width ||
            (rows->last_stray == line - 1 && profile->width > 2))
            return rows->first_note == 0
                       ? refuse_second_maze(rows, rows->last_stray)
                       : fail_at(source->failure, rows->first_note, 1,
                                 "this is not a row of the maze, but more rows follow on line %ld",
                                 line);
        rows->last_stray = line;
    }
    if (profile->verdict == LINE_BLANK)
        rows->blank_cells = profile->cells;
    else if (rows->first_note == 0)
        rows->first_note = line;
    source_skip(source);
    return true;
}

/* As wide as the maze and cut into cells as it is, whatever its symbols. */
static bool is_strange_row(const struct rows *rows, const struct profile *profile)
{
    return rows->grid->separator != PACKED && profile->width == rows->triage.width &&
           profile->width > 2 && !profile->is_prose;
}

static bool take_line(struct rows *rows)
{
    const struct lines *const line = &rows->grid->source->lines;

    if (rows->grid->cells->rows == 0 || is_like_last_row(rows))
        return add_row(rows);

    const struct profile profile = triage_line(rows->grid, &rows->triage, line);
    const bool may_be_short = rows->triage.roles.floor == NO_SYMBOL;
    if (line->number == rows->last_line + 1 &&
        (profile.verdict >= LINE_DOUBTFUL || is_strange_row(rows, &profile)))
        return add_row(rows);
    if (rows->first_note == 0 && profile.verdict == LINE_ROW &&
        (profile.width == rows->triage.width ||
         (may_be_short &&
          (profile.spaces > 0 || profile.marks > 0 || profile.width < rows->triage.width))))
        return bridge_blank_lines(rows, &profile) && add_row(rows);
    return skip_note(rows, &profile);
}

static bool refuse_at(struct source *source, struct text_place first)
{
    const bool is_long = source->skipped_bytes + source->skipped_lines > PREVIEW_BYTES;

    return source_fail_at(source, first,
                          "found no maze %s; if it is one, name its walls with --wall or its kind "
                          "with --format",
                          is_long ? "in the first 16 KiB, where one must begin" : "here");
}

/* Reads on to the end, to say why if the input is endless or not text. */
static bool refuse_non_maze(struct source *source)
{
    struct text_place first = {0};

    while (lines_next(&source->lines)) {
        const size_t indent = lines_indent(&source->lines);

        if (first.line == 0 && indent < source->lines.length)
            first = (struct text_place){source->lines.number, (long)indent + 1};
        if (source->lines.number < 1000 && !lines_check_encoding(&source->lines, source->failure))
            return false;
        source_skip(source);
    }
    if (first.line == 0)
        return fail(source->failure, "the file has only blank lines");
    return refuse_at(source, first);
}

/* Any text may have a line or two that could be a maze one cell across: a rule, say, or a list. */
static bool check_not_stray(const struct grid *grid)
{
    const struct symbol_info *const of = grid->symbols.of;
    const bool has_ends = of['S'].count + of['s'].count + of['A'].count == 1 ||
                          of['2'].count * of['3'].count == 1 || of['0'].count >= 2 ||
                          (of[grid->wall].count >= 2 && of[grid->floor].count >= 2);

    return !grid->source->has_notes || has_ends ||
           (grid->cells->rows > 1 && grid->cells->cols > 1) ||
           refuse_at(grid->source, (struct text_place){grid->first_line, 1});
}

/* Where dashes are floor, a row of them beside other text might have been meant as a rule. */
static void mention_dashes(const struct grid *grid, size_t row, long line)
{
    if (strspn((const char *)cells_row(grid->cells, (ptrdiff_t)row), "-_") == grid->first_width)
        source_assume(grid->source, "line %ld is a row, not a rule", line);
}

static bool gather(struct grid *grid)
{
    struct source *const source = grid->source;
    struct rows rows = {.grid = grid};
    struct brackets brackets;

    triage_head(grid, &rows.triage);
    if (brackets_find(source, &brackets) &&
        (rows.triage.rows < 2 || (rows.triage.first_line + 1 >= brackets.first_line &&
                                  rows.triage.first_line <= brackets.last_line)))
        return brackets_read(grid, &brackets);
    if (rows.triage.first_line == 0)
        return refuse_non_maze(source);
    snprintf(rows.plain, sizeof rows.plain, "%s%s", grid->symbols.of[grid->wall].name,
             grid->symbols.of[grid->floor].name);
    source_skip_to(source, rows.triage.first_line);
    while (lines_next(&source->lines))
        if (!take_line(&rows))
            return false;
    if (source->lines.failed)
        return false;
    if (rows.triage.touches_title)
        mention_dashes(grid, 0, grid->first_line);
    if (rows.first_note == rows.last_line + 1)
        mention_dashes(grid, grid->cells->rows - 1, rows.last_line);
    return check_breaks(&rows) && check_not_stray(grid);
}

static bool read_grid(struct source *source)
{
    struct grid grid;

    grid_init(&grid, source);
    return gather(&grid) && grid_interpret(&grid);
}

const struct reader grid_reader = {"grid", NULL, read_grid, false};
