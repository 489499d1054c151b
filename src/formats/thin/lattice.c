#include "formats/thin/lattice.h"

#include <string.h>

#include "formats/diagram.h"

enum {
    ACROSS = 1 << EAST | 1 << WEST,
    UPRIGHT = 1 << NORTH | 1 << SOUTH,
    BOX_SYMBOL = 0x10, /* plus its arms: what a box-drawing character is turned into */
    WORD = 4,          /* the usual width of a cell */
    WORDS_AT_ONCE = 32,
    FEW_WORDS = 4
};

/* One line of the drawing, at a byte a column from `decoded` on. */
struct strip {
    symbol *text;
    size_t length;
    bool decoded;
    int row; /* of the cells that it runs through, or below */
};

/* How a line spells a cell that has no mark, with its wall and without. */
struct cell_words {
    uint32_t open, walled;
    uint8_t wall;
    size_t end; /* the column where they stop */
};

unsigned lattice_arms(const char *character, size_t length)
{
    /* U+2500 to U+257F, as hexadecimal sets of ways. */
    static const char box_arms[] = "aa55aa55aa556666cccc333399997777"
                                   "7777ddddddddeeeeeeeebbbbbbbbffff"
                                   "ffffffffffffaa55a5666ccc33399977"
                                   "7dddeeebbbfff6c9300081248124a5a5";
    const symbol *const bytes = (const symbol *)character;

    if (length == 3 && bytes[0] == 0xe2 && (bytes[1] & 0xfe) == 0x94) {
        const char digit = box_arms[(bytes[1] & 1) << 6 | (bytes[2] & 0x3f)];
        return (unsigned)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
    }
    return bytes[0] == '-' ? ACROSS : bytes[0] == '|' ? UPRIGHT : 0;
}

bool lattice_is_post(char character)
{
    return character != '\0' && strchr("+oO.:*#", character) != NULL;
}

static unsigned arms_of(symbol glyph)
{
    return (glyph & ~ALL_WAYS) == BOX_SYMBOL ? glyph & ALL_WAYS
                                             : lattice_arms((const char *)&glyph, 1);
}

/* Turns the characters from `from` on into a byte each; those before it are that already. */
static bool decode(struct lattice *lattice, struct strip *strip, size_t from)
{
    size_t to = MIN(from, strip->length);

    for (size_t at = to, length; at < strip->length; at += length) {
        const char *const character = (const char *)strip->text + at;
        symbol glyph = strip->text[at];

        length = text_length_at(character, strip->length - at);
        if (glyph < ' ')
            glyph = '?';
        else if (length > 1 && lattice_arms(character, length) != 0)
            glyph = (symbol)(BOX_SYMBOL | lattice_arms(character, length));
        else if (glyph >= FIRST_NUMBERED_SYMBOL)
            glyph = symbols_name(&lattice->symbols, character, length,
                                 (struct text_place){lattice->source->lines.number, (long)to + 1},
                                 lattice->source->failure);
        if (glyph == NO_SYMBOL)
            return false;
        strip->text[to++] = glyph;
    }
    strip->length = to;
    strip->decoded = true;
    return true;
}

static symbol glyph_at(const struct strip *strip, size_t at)
{
    return at < strip->length ? strip->text[at] : ' ';
}

static bool is_blank(const struct lattice *lattice, symbol glyph)
{
    return glyph == ' ' || glyph == '.' || glyph == '*' || glyph == (symbol)lattice->blank;
}

static bool refuse(const struct lattice *lattice, size_t at, const char *cause)
{
    return source_fail(lattice->source, at + 1, "%s%s", cause, lattice->advice);
}

static bool refuse_stray(const struct lattice *lattice, size_t at)
{
    return refuse(lattice, at, "this is out of line with the maze's walls");
}

static bool take_mark(struct lattice *lattice, const struct strip *strip, size_t at,
                      struct place cell)
{
    const symbol glyph = glyph_at(strip, at);

    if (arms_of(glyph) != 0 || glyph == '+')
        return refuse_stray(lattice, at);
    return lattice->mark(lattice, cell, glyph,
                         (struct text_place){lattice->source->lines.number, (long)at + 1});
}

/* The wall along one cell, on a line of posts. In a gap of the border there may be a mark. */
static bool read_wall_across(struct lattice *lattice, const struct strip *strip, size_t col,
                             bool *present)
{
    const size_t left = lattice->indent + col * lattice->cell_width;
    const size_t right = left + lattice->cell_width;

    if (lattice->cell_width == 1) {
        *present = (arms_of(glyph_at(strip, left)) & way(EAST)) &&
                   (arms_of(glyph_at(strip, right)) & way(WEST));
        return true;
    }
    *present = arms_of(glyph_at(strip, (left + right) / 2)) == ACROSS;
    for (size_t at = left + 1; at < right; at++) {
        const symbol glyph = glyph_at(strip, at);
        const bool is_wall = arms_of(glyph) == ACROSS;

        if (is_wall != (arms_of(glyph_at(strip, left + right - at)) == ACROSS))
            return refuse(lattice, at, "this wall is only partly drawn");
        if (!is_wall && !is_blank(lattice, glyph) &&
            !take_mark(lattice, strip, at, (struct place){MAX(strip->row, 0), (int)col}))
            return false;
    }
    return true;
}

/* A post, and the wall to its east. */
static bool read_post(struct lattice *lattice, const struct strip *strip, size_t col)
{
    const size_t at = lattice->indent + col * lattice->cell_width;
    const symbol post = glyph_at(strip, at);
    uint8_t *const above = cells_row(lattice->cells, strip->row) + col;
    bool present = false;

    if (post != (symbol)lattice->post && !is_blank(lattice, post) && arms_of(post) == 0 &&
        !lattice_is_post((char)post))
        return refuse_stray(lattice, at);
    if (lattice->cell_height == 1) {
        /* With no line of cells, a wall is two arms that meet; the row below holds the first. */
        if (!(arms_of(post) & way(NORTH)))
            above[-1] &= (uint8_t)~CELL_WALL_EAST;
        if (arms_of(post) & way(SOUTH))
            above[lattice->cells->stride - 1] |= CELL_WALL_EAST;
    }
    if (col < lattice->cols && !read_wall_across(lattice, strip, col, &present))
        return false;
    if (present)
        *above |= CELL_WALL_SOUTH;
    return true;
}

/* The wall to the west of a cell, and what is in the cell. */
static bool read_cell(struct lattice *lattice, const struct strip *strip, size_t col)
{
    const size_t left = lattice->indent + col * lattice->cell_width;
    const symbol side = glyph_at(strip, left);
    const struct place cell = {strip->row, (int)MIN(col, lattice->cols - 1)};

    if (arms_of(side) == UPRIGHT)
        (cells_row(lattice->cells, strip->row) - 1)[col] |= CELL_WALL_EAST;
    else if (!is_blank(lattice, side) && col > 0 && col < lattice->cols)
        return refuse_stray(lattice, left);
    else if (!is_blank(lattice, side) && !take_mark(lattice, strip, left, cell))
        return false;
    for (size_t at = left + 1; at < left + lattice->cell_width && col < lattice->cols; at++) {
        const symbol glyph = glyph_at(strip, at);
        const bool is_shape = glyph == DIAGRAM_OUTSIDE && at == left + lattice->cell_width / 2;

        if ((is_shape || !is_blank(lattice, glyph)) && !take_mark(lattice, strip, at, cell))
            return false;
    }
    return true;
}

static uint32_t word_at(const void *text)
{
    uint32_t word;

    memcpy(&word, text, WORD);
    return word;
}

/* Nearly all of a large drawing is two words of four characters, which are compared in bulk. */
HOT bool read_words(const struct cell_words *words, const struct strip *strip, size_t at,
                    size_t count, uint8_t *restrict cells)
{
    uint32_t others = 0;
    uint8_t walls[WORDS_AT_ONCE];

    if (at + count * WORD > MIN(strip->length, words->end))
        return false;
    for (size_t i = 0; i < count; i++) {
        const uint32_t word = word_at(strip->text + at + i * WORD);
        const uint32_t is_walled = word == words->walled ? UINT32_MAX : 0;

        others |= (word ^ words->open) & ~is_walled;
        walls[i] = (uint8_t)is_walled;
    }
    if (others)
        return false;
    for (size_t i = 0; i < count; i++)
        cells[i] |= walls[i] & words->wall;
    return true;
}

static bool read_strip(struct lattice *lattice, struct strip *strip, bool has_posts)
{
    const char open[] = {lattice->post, ' ', ' ', ' '}, walled[] = {lattice->post, '-', '-', '-'};
    const bool is_usual = lattice->cell_width == WORD && lattice->cell_height > 1;
    const struct cell_words words = {word_at(has_posts ? open : "    "),
                                     word_at(has_posts ? walled : "|   "),
                                     has_posts ? CELL_WALL_SOUTH : CELL_WALL_EAST,
                                     is_usual ? lattice->indent + lattice->cols * WORD : 0};
    uint8_t *const row = cells_row(lattice->cells, strip->row) - !has_posts;

    for (size_t col = 0; col <= lattice->cols; col++) {
        const size_t at = lattice->indent + col * lattice->cell_width;

        if (col % WORDS_AT_ONCE == 0 && read_words(&words, strip, at, WORDS_AT_ONCE, row + col))
            col += WORDS_AT_ONCE - 1;
        else if (read_words(&words, strip, at, FEW_WORDS, row + col))
            col += FEW_WORDS - 1;
        else if (read_words(&words, strip, at, 1, row + col))
            continue;
        else if ((!strip->decoded && !decode(lattice, strip, at)) ||
                 !(has_posts ? read_post(lattice, strip, col) : read_cell(lattice, strip, col)))
            return false;
    }
    return true;
}

bool lattice_add_line(struct lattice *lattice)
{
    struct lines *const line = &lattice->source->lines;
    struct cell_rows *const cells = lattice->cells;
    const size_t index = lattice->lines++, height = lattice->cell_height;
    const size_t width = lattice->indent + lattice->cols * lattice->cell_width + 1;
    const size_t rows = (index + height - 1) / height;

    lines_trim(line);
    struct strip strip = {(symbol *)line->text, line->length, false, (int)rows - 1};
    if (cells->rows < MAX(rows + (height == 1), 1)) {
        if (!cells_extend(cells, cells->rows + 1, lattice->cols, lattice->source->failure))
            return false;
        memset(cells_row(cells, (ptrdiff_t)cells->rows - 1), CELL_FLOOR, lattice->cols);
    }
    if (lines_indent(line) < MIN(lattice->indent, line->length))
        return refuse_stray(lattice, lines_indent(line));
    if (!read_strip(lattice, &strip, index % height == 0))
        return false;
    line->length = strip.length;
    return strip.length <= width || refuse(lattice, width, "this line is wider than the maze");
}

bool lattice_finish(struct lattice *lattice)
{
    const size_t rows = lattice->lines == 0 ? 0 : (lattice->lines - 1) / lattice->cell_height;

    cells_crop(lattice->cells, 0, 0, rows, lattice->cols);
    return source_make_maze(lattice->source, STYLE_THIN) || source_blame_line(lattice->source);
}
