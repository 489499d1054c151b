/* Reads the program's own format, in which nothing is guessed. */
#include "formats/native/native.h"

#include <string.h>

#include "formats/diagram.h"
#include "formats/ends.h"
#include "formats/thin/lattice.h"

struct picture {
    struct source *source;
    struct native_header header;
    struct lattice lattice; /* of a thin one */
    struct roles roles;
    struct stated_end start;          /* its line is 0 until there is one */
    size_t lines;                     /* from the first that is not blank to the last so far */
    size_t blank_above, blank_behind; /* blank lines before the first, and since the last */
};

static bool claims_native(const struct source *source)
{
    for (struct lines head = lines_preview(&source->lines); lines_next(&head);)
        if (native_version(&head) >= 0)
            return true;
    return false;
}

static void make_roles(struct roles *roles)
{
    memset(roles->kinds, UNEXPLAINED, sizeof roles->kinds);
    roles->wall = DIAGRAM_ROCK;
    roles->floor = DIAGRAM_FLOOR;
    roles->kinds[DIAGRAM_ROCK] = CELL_ROCK;
    roles->kinds[DIAGRAM_OUTSIDE] = CELL_OUTSIDE;
    roles->kinds[DIAGRAM_GOAL] = roles->kinds['g'] = CELL_GOAL;
    /* Dots and stars are what `solve` draws. */
    roles->kinds[DIAGRAM_FLOOR] = roles->kinds['.'] = roles->kinds['*'] = CELL_FLOOR;
}

/* Takes a symbol that the roles leave out, which only the start may be. */
static bool take_start(struct picture *picture, struct place cell, symbol glyph,
                       struct text_place position)
{
    struct source *const source = picture->source;

    if (glyph != DIAGRAM_START && glyph != 's')
        return source_fail(source, position.column,
                           "this symbol has no meaning here; a picture has #, S, G, ~ and spaces, "
                           "or +---+ and |");
    if (picture->start.line != 0 && !source->options->has_start)
        return source_fail(source, position.column,
                           "a second start, after the one on line %ld; choose with --start",
                           picture->start.line);
    picture->start = (struct stated_end){cell.row, cell.col, true, "the start", position.line};
    return true;
}

static bool mark_thin_cell(struct lattice *lattice, struct place cell, symbol glyph,
                           struct text_place position)
{
    struct picture *const picture = lattice->owner;
    uint8_t *const byte = cells_row(lattice->cells, cell.row) + cell.col;
    const uint8_t kind = picture->roles.kinds[glyph];

    if (kind != CELL_GOAL && kind != CELL_OUTSIDE)
        return take_start(picture, cell, glyph, position);
    lattice->source->maze->goals +=
        (size_t)(kind == CELL_GOAL) - ((*byte & CELL_KIND) == CELL_GOAL);
    *byte = (uint8_t)((*byte & ~CELL_KIND) | kind);
    return true;
}

/* Adds rows of floor, and columns of it to the rows so far, up to this size. */
static bool pad(struct picture *picture, size_t rows, size_t cols)
{
    struct cell_rows *const cells = &picture->source->cells;
    const size_t old_rows = cells->rows, old_cols = cells->cols;

    if (!cells_extend(cells, rows, cols, picture->source->failure))
        return false;
    for (size_t row = cells->cols > old_cols ? 0 : old_rows; row < cells->rows; row++) {
        const size_t from = row < old_rows ? old_cols : 0;
        memset(cells_row(cells, (ptrdiff_t)row) + from, CELL_FLOOR, cells->cols - from);
    }
    return true;
}

static bool add_block_line(struct picture *picture)
{
    struct source *const source = picture->source;
    const struct native_header *const header = &picture->header;
    const size_t length = source->lines.length, row = picture->blank_above + picture->lines - 1;
    uint8_t *const text = (uint8_t *)source->lines.text;

    for (size_t at = 0;; text[at++] = CELL_FLOOR) {
        at += roles_translate(&picture->roles, text + at, length - at, &source->maze->goals);
        if (at == length)
            break;
        if (!take_start(picture, (struct place){(int)row, (int)at}, text[at],
                        (struct text_place){source->lines.number, (long)at + 1}))
            return false;
    }
    if (header->has_size && length > header->cols)
        return source_fail(source, header->cols + 1, "this row is wider than the size line says");
    if (!pad(picture, row + 1, header->has_size ? header->cols : length))
        return false;
    memcpy(cells_row(&source->cells, (ptrdiff_t)row), text, length);
    return true;
}

/* Adds the current line, and at once those that repeat it, as far as they need no checking. */
static bool add_block_lines(struct picture *picture)
{
    struct source *const source = picture->source;
    const size_t goals = source->maze->goals;
    size_t repeats = lines_count_repeats(&source->lines);

    if (!add_block_line(picture))
        return false;
    if (picture->header.has_size)
        repeats = MIN(repeats, picture->header.rows - picture->lines);
    if (repeats == 0 ||
        (picture->start.line == source->lines.number && !source->options->has_start))
        return true;
    picture->lines += repeats;
    source->maze->goals += (source->maze->goals - goals) * repeats;
    lines_pass_repeats(&source->lines, repeats);
    return cells_repeat_row(&source->cells, repeats, source->failure);
}

static bool add_thin_line(struct picture *picture)
{
    struct lattice *const lattice = &picture->lattice;
    const struct lines *const line = &picture->source->lines;

    /* A row of cells with no walls or marks is a blank line. */
    if (lattice->lines + 2 == picture->lines && lattice->lines % DIAGRAM_CELL_HEIGHT == 1)
        lattice->lines++;
    if (lattice->lines + 1 != picture->lines)
        return source_fail(picture->source, 1, "a line of posts is missing above this one");
    if (lattice->lines % DIAGRAM_CELL_HEIGHT == 0 && line->text[0] == '|')
        return source_fail(picture->source, 1, "a line of posts, as in +---+, belongs here");
    return lattice_add_line(lattice);
}

static void begin_picture(struct picture *picture)
{
    struct native_header *const header = &picture->header;
    struct source *const source = picture->source;
    const struct lines *const line = &source->lines;

    if (!header->has_style)
        header->style = strcspn(line->text, "+-|\r\n") < line->length ? STYLE_THIN : STYLE_BLOCK;
    source->maze->style = header->style;
    if (header->style == STYLE_THIN || !header->has_size)
        picture->blank_above = 0;
    picture->lattice.cols =
        header->has_size ? header->cols : MAX(source->lines.length / DIAGRAM_CELL_WIDTH, 1);
    if (header->has_size)
        source->cells.expected = header->rows * (header->cols + 1);
}

static size_t lines_stated(const struct native_header *header)
{
    return header->style == STYLE_THIN ? header->rows * DIAGRAM_CELL_HEIGHT + 1 : header->rows;
}

static bool add_picture_line(struct picture *picture)
{
    const struct native_header *const header = &picture->header;

    if (picture->lines == 0)
        begin_picture(picture);
    picture->lines += picture->blank_behind + 1;
    picture->blank_behind = 0;
    if (header->has_size && picture->lines > lines_stated(header))
        return source_fail(picture->source, 1, "there are more rows than the size line says");
    return picture->source->maze->style == STYLE_THIN ? add_thin_line(picture)
                                                      : add_block_lines(picture);
}

static bool add_line(struct picture *picture)
{
    struct source *const source = picture->source;
    const struct native_header *const header = &picture->header;

    lines_trim(&source->lines);
    if (source->lines.length == 0) {
        if (picture->lines == 0)
            picture->blank_above++;
        else
            picture->blank_behind++;
        /* A blank row is not one of the endless blank lines that skipping guards against. */
        if (!header->has_size || picture->lines == 0 ||
            picture->lines + picture->blank_behind >= lines_stated(header))
            source_skip(source);
        return true;
    }
    if (source->lines.text[lines_indent(&source->lines)] != ';')
        return add_picture_line(picture);
    if (native_version(&source->lines) >= 0)
        return source_leave_maze(source);
    if (picture->lines == 0)
        picture->blank_above = 0;

    const struct native_header before = *header;
    if (!native_read_header(source, &picture->header))
        return false;
    return picture->lines == 0 ||
           (header->style == before.style && header->rows == before.rows &&
            header->cols == before.cols) ||
           source_fail(source, 1, "the style and size belong above the picture");
}

/* Blank lines above and below the picture are rows of floor, as far as the size calls for them. */
static bool finish_blocks(struct picture *picture)
{
    const size_t above = picture->blank_above, below = picture->blank_behind;
    const size_t missing = picture->header.has_size ? picture->header.rows - picture->lines : 0;
    const size_t top = MIN(above, missing);
    struct cell_rows *const cells = &picture->source->cells;

    if (missing > 0 && above > 0 && below > 0 && above + below > missing)
        return source_fail(picture->source, 0,
                           "it is unclear which blank lines are rows; put a '.' in those that are");
    cells_crop(cells, above - top, 0, top + picture->lines, cells->cols);
    picture->start.row -= (int64_t)(above - top);
    return pad(picture, picture->lines + missing, cells->cols) &&
           source_make_maze(picture->source, STYLE_BLOCK);
}

static bool read_version(struct source *source)
{
    while (lines_next(&source->lines)) {
        const int64_t version = native_version(&source->lines);

        if (version > NATIVE_VERSION)
            return source_fail(source, 1,
                               "this file is of a later version; this mazewalk reads version %d",
                               NATIVE_VERSION);
        if (version == NATIVE_VERSION)
            return true;
        if (version == 0)
            break;
        source_skip(source);
    }
    return fail_at(source->failure, 1, 1, "the file does not begin with '; mazewalk 1'");
}

/* False only if the picture is seen to begin with what thin walls never do. */
static bool may_be_thin(const struct source *source)
{
    for (struct lines head = lines_preview(&source->lines); lines_next(&head);)
        if (lines_indent(&head) < head.length && head.text[lines_indent(&head)] != ';')
            return strchr("#SGsg", head.text[0]) == NULL;
    return true;
}

static bool finish(struct picture *picture)
{
    struct source *const source = picture->source;
    const bool is_thin = source->maze->style == STYLE_THIN;
    const size_t blank = is_thin ? 0 : picture->blank_above + picture->blank_behind;

    if (picture->lines == 0)
        return source_fail(source, 0, "no picture follows the header");
    if (picture->header.has_size && picture->lines + blank < lines_stated(&picture->header))
        return source_fail(source, 0, "there are fewer rows than the size line says");
    if (is_thin && picture->lines % DIAGRAM_CELL_HEIGHT == 0)
        return source_fail(source, 0, "no line of posts closes the last row of cells");
    return (is_thin ? lattice_finish(&picture->lattice) : finish_blocks(picture)) &&
           (picture->start.line == 0 || ends_state(source, picture->start));
}

static bool read_native(struct source *source)
{
    struct picture picture = {.source = source,
                              .lattice = {.source = source,
                                          .cells = &source->cells,
                                          .cell_width = DIAGRAM_CELL_WIDTH,
                                          .cell_height = DIAGRAM_CELL_HEIGHT,
                                          .post = '+',
                                          .mark = mark_thin_cell,
                                          .owner = &picture,
                                          .blank = DIAGRAM_OUTSIDE,
                                          .advice = "; cells are drawn as in +---+"}};

    source->convention = NOTHING_ASSUMED;
    source->reading->written_as = source->reading->format;
    symbols_init(&picture.lattice.symbols);
    make_roles(&picture.roles);
    if (!read_version(source))
        return false;
    if (!may_be_thin(source)) /* blocks take a byte each, so an endless line shows sooner */
        source->lines.longest = MAZE_MOST_CELLS + LINE_SLACK;
    while (!source->has_more && lines_next(&source->lines))
        if (!add_line(&picture))
            return false;
    return finish(&picture);
}

const struct reader native_reader = {"mazewalk", claims_native, read_native, false};
