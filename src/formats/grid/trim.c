/* Tells the spaces that are floor from those that only lie around or between a grid's cells. */
#include <string.h>

#include "formats/grid/grid.h"

enum {
    WIDEST_SPACING = 4
};

static bool is_space(symbol which)
{
    return which == ' ' || which == NO_SYMBOL;
}

static symbol symbol_at(const struct sheet *sheet, size_t row, size_t col)
{
    return col < sheet->cols ? sheet_row(sheet, (ptrdiff_t)row)[col] : NO_SYMBOL;
}

/* The columns from the first that has more than spaces to the last. */
static void find_ink(const struct sheet *sheet, size_t *left, size_t *right)
{
    *left = sheet->cols;
    *right = 0;
    for (size_t row = 0; row < sheet->rows && (*left > 0 || *right < sheet->cols); row++) {
        const symbol *const symbols = sheet_row(sheet, (ptrdiff_t)row);
        size_t first = 0, end = sheet->cols;

        while (first < *left && is_space(symbols[first]))
            first++;
        while (end > *right && is_space(symbols[end - 1]))
            end--;
        *left = first;
        *right = end;
    }
}

static bool is_mostly_wall(const struct sheet *sheet, const struct legend *legend, size_t row,
                           size_t left, size_t right)
{
    size_t walls = 0;

    for (size_t col = left; col < right; col++)
        walls += legend->kinds[symbol_at(sheet, row, col)] == CELL_ROCK;
    return walls * 2 > right - left;
}

/* A column is a border if it is shut, or if it is most of one side of a frame. */
static bool is_border(const struct sheet *sheet, const struct legend *legend, size_t col,
                      size_t left, size_t right)
{
    size_t walls = 0, spaces = 0;

    for (size_t row = 0; row < sheet->rows; row++) {
        walls += legend->kinds[symbol_at(sheet, row, col)] == CELL_ROCK;
        spaces += is_space(symbol_at(sheet, row, col));
    }
    if (walls > 0 && spaces == 0)
        return true;
    return walls * 2 > sheet->rows && (is_mostly_wall(sheet, legend, 0, left, right) ||
                                       is_mostly_wall(sheet, legend, sheet->rows - 1, left, right));
}

/* Whether every cell is followed by `step` - 1 spaces or, if `doubled`, by its own copy. */
static bool has_step(const struct sheet *sheet, const struct legend *legend, size_t left,
                     size_t right, size_t step, bool doubled)
{
    for (size_t row = 0; row < sheet->rows; row++)
        for (size_t col = left; col < right; col += step)
            for (size_t i = 1; i < step; i++) {
                const symbol cell = symbol_at(sheet, row, col),
                             next = symbol_at(sheet, row, col + i);
                const bool has_wall =
                    legend->kinds[cell] == CELL_ROCK || legend->kinds[next] == CELL_ROCK;

                if (!doubled ? !is_space(next)
                             : cell != next && (has_wall || !(is_space(cell) || is_space(next))))
                    return false;
            }
    return true;
}

/* Keeps one symbol of every `step`, and counts them afresh. */
static void squeeze(struct grid *grid, size_t left, size_t cols, size_t step)
{
    struct sheet *const sheet = grid->sheet;

    for (int which = 0; which < SYMBOLS; which++)
        grid->census.of[which].count = 0;
    for (size_t row = 0; row < sheet->rows; row++)
        for (size_t col = 0; col < cols; col++) {
            symbol cell = symbol_at(sheet, row, left + col * step);

            if (is_space(cell) && step > 1)
                cell = symbol_at(sheet, row, left + col * step + 1);
            cell = cell == NO_SYMBOL ? ' ' : cell;
            sheet_row(sheet, (ptrdiff_t)row)[col] = cell;
            grid->census.of[cell].count++;
        }
    sheet_crop(sheet, 0, 0, sheet->rows, cols);
}

/* How many characters a cell takes. */
static size_t find_step(struct grid *grid, const struct legend *legend, size_t left, size_t right)
{
    const struct sheet *const sheet = grid->sheet;
    const struct tally *const wall = &grid->census.of[legend->wall];
    const bool floor_shows = legend->floor != NO_SYMBOL;

    if (grid->separator != PACKED)
        return 1;
    if (strcmp(wall->name, "█") == 0 && has_step(sheet, legend, left, right, 2, true)) {
        source_assume(grid->source, "two characters are one cell");
        return 2;
    }
    /* Where the floor is spaces too, only a row of walls shows the spacing. */
    if (!floor_shows && (sheet->rows < 3 || right - left < 5 || wall->count < right - left - 2)) {
        if (sheet->rows > 1 && right - left > 2 && wall->count > 1 &&
            has_step(sheet, legend, left, right, 2, false))
            source_assume(grid->source, "spaces are floor");
        return 1;
    }
    for (size_t step = floor_shows ? WIDEST_SPACING : 2; step > 1; step--)
        if (right - left > step && has_step(sheet, legend, left, right, step, false)) {
            if (!floor_shows)
                source_assume(grid->source, "spaces part the cells");
            return step;
        }
    return 1;
}

/* Whether spaces are floor inside the maze, which a trimmed row may then have lost. */
static bool has_inner_spaces(const struct sheet *sheet, size_t left)
{
    for (size_t row = 0; row < sheet->rows; row++) {
        const symbol *const symbols = sheet_row(sheet, (ptrdiff_t)row);
        const symbol *space = memchr(symbols + left, ' ', sheet->cols - left);

        for (; space != NULL && space < symbols + sheet->cols; space++)
            if (!is_space(*space))
                return true;
    }
    return false;
}

/* Among numbers an empty cell is a missing one. */
static bool check_no_cell_is_empty(const struct grid *grid, size_t left, size_t right)
{
    const struct sheet *const sheet = grid->sheet;

    for (size_t row = 0; row < sheet->rows; row++) {
        const symbol *const symbols = sheet_row(sheet, (ptrdiff_t)row);
        const symbol *const space = memchr(symbols + left, ' ', right - left);

        if (space != NULL) {
            const struct spot first = grid->census.of[' '].first;
            return fail_at(grid->source->failure, left == 0 ? first.line : 0, first.column,
                           "cell %zu,%td is empty, where the others are 0 and 1", row,
                           space - symbols - (ptrdiff_t)left);
        }
    }
    return true;
}

bool grid_trim(struct grid *grid, const struct legend *legend)
{
    struct sheet *const sheet = grid->sheet;
    const struct tally *const of = grid->census.of;
    size_t left, right;

    find_ink(sheet, &left, &right);
    if (left >= right)
        return fail_at(grid->source->failure, grid->first_line, 1, "the maze is all blank");

    const size_t step = find_step(grid, legend, left, right);
    if (step > 1) {
        squeeze(grid, left, (right - left + step - 1) / step, step);
        left = 0;
        right = grid->shortest = sheet->cols;
    }

    const bool numbers = of['0'].count > 0 && of['1'].count > 0;
    const bool spaces_are_floor =
        !numbers && (legend->floor == NO_SYMBOL ||
                     (of[' '].count > 0 && has_inner_spaces(sheet, left) &&
                      (grid->ragged.line == 0 || of[' '].count > of[legend->floor].count / 4)));
    if (!spaces_are_floor && grid->ragged.line != 0)
        return source_fail_at(grid->source, grid->ragged,
                              "this row is not as long as the one on line %ld", grid->first_line);
    if (numbers && of[' '].count > 0 && !check_no_cell_is_empty(grid, left, right))
        return false;
    if (spaces_are_floor && (left > 0 || right < sheet->cols)) {
        const size_t ink_left = left, ink_right = right;

        if (grid->is_exact || !is_border(sheet, legend, left, ink_left, ink_right))
            left = 0;
        if (grid->is_exact || !is_border(sheet, legend, right - 1, ink_left, ink_right))
            right = MAX(right, grid->shortest);
        if (!grid->is_exact && (left < ink_left || right > ink_right))
            source_assume(grid->source, "the spaces beside the maze are floor");
    }
    if (!spaces_are_floor)
        grid->census.of[' '].count = 0;
    sheet_crop(sheet, 0, left, sheet->rows, right - left);
    return true;
}
