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

static symbol symbol_at(const struct cell_rows *cells, size_t row, size_t col)
{
    return col < cells->cols ? cells_row(cells, (ptrdiff_t)row)[col] : NO_SYMBOL;
}

/* The columns from the first that has more than spaces to the last. */
static void find_ink(const struct cell_rows *cells, size_t *left, size_t *right)
{
    *left = cells->cols;
    *right = 0;
    for (size_t row = 0; row < cells->rows && (*left > 0 || *right < cells->cols); row++) {
        const symbol *const symbols = cells_row(cells, (ptrdiff_t)row);
        size_t first = 0, end = cells->cols;

        while (first < *left && is_space(symbols[first]))
            first++;
        while (end > *right && is_space(symbols[end - 1]))
            end--;
        *left = first;
        *right = end;
    }
}

/* A column is a border if it is shut, or mostly wall with no more than so many gaps. */
static bool is_border(const struct cell_rows *cells, const struct roles *roles, size_t col,
                      size_t most_gaps)
{
    size_t walls = 0, spaces = 0;

    for (size_t row = 0; row < cells->rows; row++) {
        walls += roles->kinds[symbol_at(cells, row, col)] == CELL_ROCK;
        spaces += is_space(symbol_at(cells, row, col));
    }
    return (walls > 0 && spaces == 0) ||
           (walls > 2 && walls * 2 > cells->rows && spaces <= most_gaps);
}

/* Whether every cell is followed by `step` - 1 spaces or, if `doubled`, by its own copy. */
static bool has_step(const struct cell_rows *cells, const struct roles *roles, size_t left,
                     size_t right, size_t step, bool doubled)
{
    for (size_t row = 0; row < cells->rows; row++)
        for (size_t col = left; col < right; col += step)
            for (size_t i = 1; i < step; i++) {
                const symbol cell = symbol_at(cells, row, col),
                             next = symbol_at(cells, row, col + i);
                const bool has_wall =
                    roles->kinds[cell] == CELL_ROCK || roles->kinds[next] == CELL_ROCK;

                if (!doubled ? !is_space(next)
                             : cell != next && (has_wall || !(is_space(cell) || is_space(next))))
                    return false;
            }
    return true;
}

/* Keeps one symbol of every `step`, and counts them afresh. */
static void squeeze(struct grid *grid, size_t left, size_t cols, size_t step)
{
    struct cell_rows *const cells = &grid->cells;

    symbols_forget_counts(&grid->symbols);
    for (size_t row = 0; row < cells->rows; row++)
        for (size_t col = 0; col < cols; col++) {
            symbol cell = symbol_at(cells, row, left + col * step);

            if (is_space(cell))
                cell = symbol_at(cells, row, left + col * step + 1);
            cell = cell == NO_SYMBOL ? ' ' : cell;
            cells_row(cells, (ptrdiff_t)row)[col] = cell;
            grid->symbols.of[cell].count++;
        }
    cells_crop(cells, 0, 0, cells->rows, cols);
}

/* How many characters a cell takes. */
static size_t find_step(struct grid *grid, const struct roles *roles, size_t left, size_t right)
{
    const struct cell_rows *const cells = &grid->cells;
    const struct symbol_info *const wall = &grid->symbols.of[roles->wall];
    const bool floor_shows = roles->floor != NO_SYMBOL;

    if (grid->separator != PACKED)
        return 1;
    if (strcmp(wall->name, "█") == 0 && has_step(cells, roles, left, right, 2, true)) {
        source_assume(grid->source, "two characters are one cell");
        return 2;
    }
    /* Where the floor is spaces too, only a row of walls shows the spacing. */
    if (!floor_shows && (cells->rows < 3 || right - left < 5 || wall->count < right - left - 2)) {
        if (cells->rows > 1 && right - left > 2 && wall->count > 1 &&
            has_step(cells, roles, left, right, 2, false))
            source_assume(grid->source, "spaces are floor");
        return 1;
    }
    for (size_t step = floor_shows ? WIDEST_SPACING : 2; step > 1; step--)
        if (right - left > step && has_step(cells, roles, left, right, step, false)) {
            if (!floor_shows)
                source_assume(grid->source, "spaces part the cells");
            return step;
        }
    return 1;
}

/* Whether spaces are floor inside the maze, which a trimmed row may then have lost. */
static bool has_inner_spaces(const struct cell_rows *cells, size_t left)
{
    for (size_t row = 0; row < cells->rows; row++) {
        const symbol *const symbols = cells_row(cells, (ptrdiff_t)row);
        const symbol *space = memchr(symbols + left, ' ', cells->cols - left);

        for (; space != NULL && space < symbols + cells->cols; space++)
            if (!is_space(*space))
                return true;
    }
    return false;
}

bool grid_trim(struct grid *grid, const struct roles *roles)
{
    struct cell_rows *const cells = &grid->cells;
    const struct symbol_info *const of = grid->symbols.of;
    size_t left, right;

    find_ink(cells, &left, &right);
    if (left >= right)
        return fail_at(grid->source->failure, grid->first_line, 1, "the maze is all blank");

    const size_t step = find_step(grid, roles, left, right);
    if (step > 1) {
        squeeze(grid, left, (right - left + step - 1) / step, step);
        left = 0;
        right = grid->shortest = cells->cols;
    }

    const bool numbers = of['0'].count > 0 && of['1'].count > 0;
    const bool spaces_are_floor =
        !numbers && (roles->floor == NO_SYMBOL ||
                     (of[' '].count > 0 && has_inner_spaces(cells, left) &&
                      (grid->ragged.line == 0 || of[' '].count > of[roles->floor].count / 4)));
    if (!spaces_are_floor && grid->ragged.line != 0)
        return source_fail_at(grid->source, grid->ragged,
                              "this row is not as long as the one on line %ld", grid->first_line);
    for (size_t row = 0; numbers && of[' '].count > 0 && row < cells->rows; row++)
        for (size_t col = left; col < right; col++)
            if (symbol_at(cells, row, col) == ' ')
                return fail_at(
                    grid->source->failure, left == 0 ? of[' '].first.line : 0, of[' '].first.column,
                    "cell %zu,%zu is empty, where the others are 0 and 1", row, col - left);

    const size_t inked = right - left;
    if (spaces_are_floor && left > 0 && (grid->is_exact || !is_border(cells, roles, left, 2)))
        left = 0;
    if (spaces_are_floor && right < grid->shortest &&
        (grid->is_exact || !is_border(cells, roles, right - 1, cells->rows)))
        right = grid->shortest;
    if (!grid->is_exact && right - left > inked)
        source_assume(grid->source, "the spaces beside the maze are floor");
    if (!spaces_are_floor)
        grid->symbols.of[' '].count = 0;
    cells_crop(cells, 0, left, cells->rows, right - left);
    return true;
}
