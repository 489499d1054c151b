/* Gathers a grid's rows as symbols, and counts them on the way. */
#include <string.h>

#include "formats/fields.h"
#include "formats/grid.h"

void grid_init(struct grid *grid, struct source *source)
{
    *grid = (struct grid){.source = source, .sheet.expected = source->size, .shortest = SIZE_MAX};
    census_init(&grid->census);
}

bool grid_add_row(struct grid *grid, const symbol *row, size_t count, struct spot end)
{
    size_t width = count;

    while (width > 0 && row[width - 1] == ' ')
        width--;
    if (grid->sheet.rows == 0) {
        grid->first_width = width;
        grid->first_line = end.line;
    } else if (width != grid->first_width && grid->ragged.line == 0) {
        grid->ragged = end;
    }
    grid->shortest = MIN(grid->shortest, count);
    return sheet_add_row(&grid->sheet, row, count, grid->source->failure) ||
           source_blame_line(grid->source);
}

/* Counts a block of nothing but wall and floor at once, when their first places are known. */
static bool count_block(struct grid *grid, const symbol *block)
{
    struct tally *const wall = &grid->census.of[grid->wall];
    struct tally *const floor = &grid->census.of[grid->floor];
    const unsigned walls = symbols_in_block(block, grid->wall);
    const unsigned floors = symbols_in_block(block, grid->floor);

    if (walls + floors != SYMBOL_BLOCK || (walls > 0 && wall->count < 2) ||
        (floors > 0 && floor->count < 2))
        return false;
    wall->count += walls;
    floor->count += floors;
    return true;
}

/* Passes over the ASCII that begins a packed line, which needs no change. Returns its length. */
static size_t count_ascii(struct grid *grid, const symbol *text, size_t length)
{
    const bool in_blocks = grid->wall != grid->floor && grid->wall < FIRST_NUMBERED_SYMBOL &&
                           grid->floor < FIRST_NUMBERED_SYMBOL;
    const long line = grid->source->lines.number;

    for (size_t at = 0; at < length; at += SYMBOL_BLOCK) {
        const size_t end = MIN(at + SYMBOL_BLOCK, length);

        if (in_blocks && end - at == SYMBOL_BLOCK && count_block(grid, text + at))
            continue;
        for (size_t i = at; i < end; i++) {
            if (text[i] >= FIRST_NUMBERED_SYMBOL || text[i] == '\t')
                return i;
            census_count(&grid->census, text[i], (struct spot){line, (long)i + 1});
        }
    }
    return length;
}

/* A tab is as wide as each editor likes, so it may only indent all rows alike, or trail. */
static bool check_tabs(struct grid *grid)
{
    struct lines line = grid->source->lines;
    size_t tabs = 0;

    lines_trim(&line);

    const size_t indent = lines_indent(&line);
    const char *const inner = memchr(line.text + indent, '\t', line.length - indent);
    for (size_t at = 0; at < indent; at++)
        tabs += line.text[at] == '\t';
    if (grid->sheet.rows == 0)
        grid->tabs = tabs;
    return (inner == NULL && tabs == grid->tabs) ||
           source_fail(grid->source, inner == NULL ? 1 : inner - line.text + 1,
                       "a tab leaves the columns unclear; use spaces");
}

bool grid_add_line(struct grid *grid)
{
    const struct lines *const line = &grid->source->lines;
    symbol *const row = (symbol *)line->text; /* no cell is shorter than its symbol */
    struct fields fields = fields_of(line, grid->separator);
    size_t count = grid->separator == PACKED && fields.at == line->text
                       ? count_ascii(grid, row, line->length)
                       : 0;

    if (count == line->length && grid->tabs == 0)
        return grid_add_row(grid, row, count, (struct spot){line->number, (long)count + 1});

    if (grid->separator == PACKED && !check_tabs(grid))
        return false;
    fields.at += count;
    fields.next_column += (long)count;
    while (fields_next(&fields)) {
        const struct spot spot = {line->number, fields.column};
        symbol which = (symbol)fields.text[0];

        if (fields.length > 1 || which >= FIRST_NUMBERED_SYMBOL)
            which =
                census_name(&grid->census, fields.text, fields.length, spot, grid->source->failure);
        if (which == NO_SYMBOL)
            return false;
        census_count(&grid->census, which, spot);
        row[count++] = which;
    }
    return grid_add_row(grid, row, count, (struct spot){line->number, fields.column + 1});
}

bool grid_repeat_row(struct grid *grid, size_t repeats)
{
    struct source *const source = grid->source;
    const symbol *const row = sheet_row(&grid->sheet, (ptrdiff_t)grid->sheet.rows - 1);

    for (size_t col = 0; col < grid->sheet.cols && row[col] != NO_SYMBOL; col++) {
        const long column = grid->census.of[row[col]].first.column;

        census_count(&grid->census, row[col], (struct spot){source->lines.number + 1, column});
        grid->census.of[row[col]].count += repeats - 1;
    }
    lines_pass_repeats(&source->lines, repeats);
    return sheet_repeat_row(&grid->sheet, repeats, source->failure) || source_blame_line(source);
}
