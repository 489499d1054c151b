/* A hexadecimal digit for each cell's walls, then the entry and the exit as x,y. */
#include <string.h>

#include "formats/ends.h"
#include "formats/tables/table.h"

enum {
    NOT_HEX = 16,
    END_NUMBERS = 4
};

static unsigned digit_value(char digit)
{
    const unsigned number = (unsigned)digit - '0', letter = ((unsigned)digit | 0x20) - 'a';

    return number < 10 ? number : letter < 6 ? letter + 10 : NOT_HEX;
}

/* How many of a line's digits have a wall on this side; SIZE_MAX if it is not all digits. */
static size_t walls_along(const struct lines *line, enum direction side)
{
    size_t walls = 0;

    for (size_t at = 0; at < line->length; at++) {
        if (digit_value(line->text[at]) == NOT_HEX)
            return SIZE_MAX;
        walls += (digit_value(line->text[at]) & way(side)) != 0;
    }
    return line->length == 0 ? SIZE_MAX : walls;
}

/* Reads a line such as "3,4", "(3, 4)" or "exit: 3,4". */
static int read_numbers(const struct lines *line, int64_t numbers[END_NUMBERS])
{
    size_t label = strcspn(line->text, ":=\r\n") + 1;

    if (label > line->length)
        label = 0;
    else if (strspn(line->text, "ENTRYXISAGOLDentryxisagold ") + 1 != label)
        return -1;
    return text_numbers(line->text + label, line->length - label, ",;()\"", numbers, END_NUMBERS);
}

/* A table shows itself by its border: the top row has north walls, the left column west ones. */
static bool begins_table(struct lines head, bool is_forced)
{
    const size_t cols = head.length, north = walls_along(&head, NORTH);
    size_t rows = 0, west = 0;
    int64_t numbers[END_NUMBERS];
    bool more;

    if (north == SIZE_MAX)
        return false;
    do {
        rows++;
        west += (digit_value(head.text[0]) & way(WEST)) != 0;
        if ((more = lines_next(&head)))
            lines_strip(&head);
    } while (more && head.length == cols && walls_along(&head, NORTH) != SIZE_MAX);
    while (more && head.length == 0 && (more = lines_next(&head)))
        lines_strip(&head);

    const bool has_ends = more && read_numbers(&head, numbers) >= 2;
    return ((rows > 1 && cols > 1) || has_ends) &&
           (is_forced || (north * 2 >= cols && west * 3 >= rows * 2));
}

static long find_table(const struct source *source, bool is_forced)
{
    size_t failed_length = 0;

    for (struct lines head = lines_preview(&source->lines); lines_next(&head);) {
        lines_strip(&head);
        if (head.length != failed_length && begins_table(head, is_forced))
            return head.number;
        failed_length = walls_along(&head, NORTH) == SIZE_MAX ? 0 : head.length;
    }
    return 0;
}

static bool claims_hex(const struct source *source)
{
    return find_table(source, false) != 0;
}

static bool add_row(struct source *source, long first_line)
{
    struct lines *const line = &source->lines;
    struct cell_rows *const cells = &source->cells;

    for (size_t at = 0; at < line->length; at++) {
        const unsigned walls = digit_value(line->text[at]);

        if (walls == NOT_HEX)
            return source_fail(source, at + 1, "this is not a hexadecimal digit");
        line->text[at] = (char)table_cell(walls);
    }
    if (cells->rows > 0 && line->length != cells->cols)
        return source_fail(source, MIN(line->length, cells->cols) + 1,
                           "this row is not as long as the one on line %ld", first_line);
    return cells_add_row(cells, line->text, line->length, source->failure);
}

static bool take_line(struct source *source, long first_line)
{
    struct lines *const line = &source->lines;
    int64_t numbers[END_NUMBERS];

    lines_strip(line);

    const bool touches = line->number == first_line + (long)source->cells.rows;
    const bool is_as_wide = line->length == source->cells.cols;
    const int count = read_numbers(line, numbers);
    if (touches && count < 2 && (is_as_wide || walls_along(line, NORTH) != SIZE_MAX))
        return add_row(source, first_line);
    if (source->end_count == 0 && is_as_wide && walls_along(line, NORTH) != SIZE_MAX)
        return source_fail(source, 1, "this row is parted from those above");
    for (int i = 0; count % 2 == 0 && i < count && source->end_count < 2; i += 2) {
        const bool is_entry = source->end_count == 0;
        const char *const who = is_entry ? "the entry at row, column" : "the exit at row, column";

        if (!ends_state(source, (struct stated_end){numbers[i + 1], numbers[i], is_entry, who,
                                                    line->number}))
            return false;
    }
    source_skip(source);
    return true;
}

static bool read_hex(struct source *source)
{
    long first_line = find_table(source, false);

    if (first_line == 0 && (first_line = find_table(source, true)) == 0)
        return fail(source->failure, "found no rows of hexadecimal digits");
    source_skip_to(source, first_line);
    while (lines_next(&source->lines))
        if (!take_line(source, first_line))
            return false;
    if (!table_finish(source, true, first_line))
        return false;
    if (source->end_count == 1 && !ends_goal_is_given(source->options))
        return fail_at(source->failure, source->ends[0].line, 1,
                       "no exit follows this entry; give --goal");
    return source->end_count > 0 || table_check_whole(source);
}

const struct reader hex_reader = {"hex", claims_hex, read_hex, .yields_to_wall = true};
