/* Tables with a line for each cell: the .num files of the mms simulator, and pyamaze's CSV. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "formats/tables/table.h"

enum {
    FIELDS = 2 + DIRECTIONS,
    /* Cells come in order, so the size they imply is never far ahead of their number. */
    MOST_CELLS_AHEAD = 1 << 22,
    /* Fewer lines of six 0s and 1s could be a matrix. */
    TELLING_LINES = 5
};

struct schema {
    long first_line;
    enum direction sides[DIRECTIONS]; /* of the last four fields */
    int64_t origin;                   /* the number of the first row and column */
    bool is_x_y;                      /* the column comes first, and rows count from the bottom */
    bool one_is_wall;
};

static bool read_record(const struct lines *line, int64_t fields[FIELDS])
{
    return text_numbers(line->text, line->length, ",;\"'()", fields, FIELDS) == FIELDS &&
           (fields[2] | fields[3] | fields[4] | fields[5]) <= 1;
}

static bool add_record(struct source *source, const struct schema *schema,
                       const int64_t fields[FIELDS], size_t count)
{
    struct cell_rows *const cells = &source->cells;
    const int64_t row = fields[schema->is_x_y] - schema->origin;
    const int64_t col = fields[!schema->is_x_y] - schema->origin;
    unsigned walls = 0;

    if (row < 0 || col < 0)
        return source_fail(source, 1, "rows and columns count from 1 here");

    const int64_t rows = MAX(row + 1, (int64_t)cells->rows),
                  cols = MAX(col + 1, (int64_t)cells->cols);
    if (!maze_check_size(rows, cols, source->failure))
        return source_blame_line(source);
    if ((size_t)(rows * cols) > count * 2 + MOST_CELLS_AHEAD)
        return source_fail(source, 1, "this cell lies far beyond those before it");
    if (!cells_extend(cells, (size_t)rows, (size_t)cols, source->failure))
        return false;
    if (cells_row(cells, row)[col] != 0)
        return source_fail(source, 1, "this cell is listed a second time");
    for (int i = 0; i < DIRECTIONS; i++)
        walls |= fields[2 + i] == schema->one_is_wall ? way(schema->sides[i]) : 0;
    cells_row(cells, row)[col] = table_cell(walls);
    return true;
}

/* Above the table a few numbers are its size; from there on they are a cell's line gone wrong. */
static bool is_mistyped_record(const struct lines *line, size_t count)
{
    size_t numbers = 0;

    for (size_t at = 0; at < line->length; at++)
        numbers +=
            isdigit((unsigned char)line->text[at]) && !isdigit((unsigned char)line->text[at + 1]);
    return numbers >= (count > 0 ? 3 : FIELDS - 1) &&
           strchr("0123456789", line->text[strspn(line->text, " \t\"'(")]);
}

static void turn_upside_down(struct cell_rows *cells)
{
    for (size_t row = 0; row < cells->rows / 2; row++) {
        uint8_t *const upper = cells_row(cells, (ptrdiff_t)row);
        uint8_t *const lower = cells_row(cells, (ptrdiff_t)(cells->rows - 1 - row));

        for (size_t col = 0; col < cells->cols; col++) {
            const uint8_t kept = upper[col];
            upper[col] = lower[col];
            lower[col] = kept;
        }
    }
}

static bool read_records(struct source *source, const struct schema *schema)
{
    int64_t fields[FIELDS];
    size_t count = 0;

    source->cells.expected /= 2 * (size_t)FIELDS;
    source_skip_to(source, schema->first_line);
    while (lines_next(&source->lines)) {
        if (read_record(&source->lines, fields)) {
            if (!add_record(source, schema, fields, ++count))
                return false;
        } else if (is_mistyped_record(&source->lines, count)) {
            return source_fail(source, 1, "a cell's line has its place, then four 0s and 1s");
        } else {
            source_skip(source);
        }
    }
    if (count == 0)
        return source_fail(source, 0, "the table lists no cells");
    if (schema->is_x_y)
        turn_upside_down(&source->cells);
    return table_finish(source, true, 0) && table_check_whole(source);
}

/* Whether the cell is next after `last` along a column or a row, or first in the one beside it. */
static bool follows(const int64_t cell[2], const int64_t last[2])
{
    for (int major = 0; major < 2; major++)
        if (cell[major] == last[major] ? cell[!major] == last[!major] + 1
                                       : cell[major] == last[major] + 1 && cell[!major] == 0)
            return true;
    return false;
}

static bool claims_num(const struct source *source)
{
    const int needed = strcasecmp(source->ending, ".num") == 0 ? 1 : TELLING_LINES;
    int64_t fields[FIELDS], last[2] = {0, -1};
    int count = 0;

    for (struct lines head = lines_preview(&source->lines); count < needed && lines_next(&head);) {
        if (!read_record(&head, fields))
            continue;
        if (needed > 1 && !follows(fields, last))
            return false;
        memcpy(last, fields, sizeof last);
        count++;
    }
    return count == needed;
}

static bool read_num(struct source *source)
{
    static const struct schema schema = {1, {NORTH, EAST, SOUTH, WEST}, 0, true, true};

    source->convention = CORNER_TO_CENTRE;
    return read_records(source, &schema);
}

/* The heading is "cell", then the four directions in the order of their columns. */
static bool read_heading(const struct lines *line, struct schema *schema)
{
    static const char directions[] = "nesw";
    char letters[sizeof "cell" + DIRECTIONS] = "";
    size_t count = 0;
    unsigned seen = 0;

    for (size_t at = 0; at < line->length; at++)
        if (strchr(" \t,;\"", line->text[at]) == NULL) {
            if (count == sizeof letters - 1)
                return false;
            letters[count++] = (char)tolower((unsigned char)line->text[at]);
        }
    if (strncmp(letters, "cell", 4) != 0 || strspn(letters + 4, directions) != DIRECTIONS)
        return false;
    *schema = (struct schema){.first_line = line->number + 1, .origin = 1};
    for (int i = 0; i < DIRECTIONS; i++) {
        schema->sides[i] = (enum direction)(strchr(directions, letters[4 + i]) - directions);
        seen |= way(schema->sides[i]);
    }
    return seen == ALL_WAYS;
}

static bool find_heading(const struct source *source, struct schema *schema)
{
    for (struct lines head = lines_preview(&source->lines); lines_next(&head);)
        if (read_heading(&head, schema))
            return true;
    return false;
}

static bool claims_pyamaze(const struct source *source)
{
    return find_heading(source, &(struct schema){0});
}

static bool read_pyamaze(struct source *source)
{
    struct schema schema;

    source->convention = LAST_TO_FIRST;
    if (!find_heading(source, &schema))
        return fail(source->failure, "found no heading such as cell,E,W,N,S");
    return read_records(source, &schema);
}

const struct reader num_reader = {"num", claims_num, read_num, .yields_to_wall = true};
const struct reader pyamaze_reader = {"pyamaze", claims_pyamaze, read_pyamaze, false};
