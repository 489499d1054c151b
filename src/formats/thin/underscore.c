/* Thin walls drawn with underscores and bars: one line holds cells and the walls below them. */
#include <string.h>

#include "formats/thin/lattice.h"

/* What may stand at a corner where no bar does. */
static const char corners[] = " \t,._";

static bool is_top(const struct lines *line)
{
    return memchr(line->text, '_', line->length) != NULL &&
           strspn(line->text, corners) >= line->length;
}

static bool is_row(const struct lines *line)
{
    size_t bars = 0, others = 0;

    if (line->text[0] == '|' && strspn(line->text, "|_ ") >= line->length)
        return true;
    for (size_t at = 0; at < line->length; at++) {
        bars += line->text[at] == '|';
        others += line->text[at] != '|' && strchr(corners, line->text[at]) == NULL &&
                  (line->text[at] & 0xc0) != 0x80;
    }
    return (bars > 0 && others <= bars + 1) || is_top(line);
}

/* Whether the current line is a top wall that has a row of cells below it. */
static bool begins_drawing(const struct lines *line)
{
    struct lines below = lines_preview(line);

    return is_top(line) && lines_next(&below) && is_row(&below) && !is_top(&below);
}

/* Leaves a preview at the top line of the drawing. */
static bool find_top(struct lines *head)
{
    while (lines_next(head))
        if (begins_drawing(head))
            return true;
    return false;
}

static bool claims_underscore(const struct source *source)
{
    struct lines head = lines_preview(&source->lines);

    return find_top(&head);
}

/* Whether, at this width, each cell has an underscore all along it or nowhere. */
static bool fits(struct lines head, size_t indent, size_t width)
{
    do {
        for (size_t at = indent + 1; at + 1 < head.length && head.text[at] > 0; at++)
            if ((at - indent) % width != 0 && (at + 1 - indent) % width != 0 &&
                (strncmp(head.text + at, "_ ", 2) == 0 || strncmp(head.text + at, " _", 2) == 0))
                return false;
    } while (lines_next(&head) && is_row(&head));
    return true;
}

static void measure(const struct lines *top, struct lattice *lattice)
{
    size_t left = SIZE_MAX, right = 0, step = 0, height = 0;

    for (struct lines head = *top; lines_next(&head) && is_row(&head) && !begins_drawing(&head);) {
        for (size_t at = 0, column = 0; at < head.length;
             at += text_length_at(head.text + at, head.length - at), column++) {
            if (head.text[at] != '|')
                continue;
            step = left == SIZE_MAX ? 0 : common_step(step, left, column);
            left = MIN(left, column);
            right = MAX(right, column);
        }
        if (memchr(head.text, '_', head.length) != NULL)
            height = common_step(height, (size_t)top->number, (size_t)head.number);
    }

    /* The top line reaches further than the bars if a side is open. */
    struct lines trimmed = *top;
    lines_trim(&trimmed);
    left = MIN(left, lines_indent(top));
    right = MAX(right, trimmed.length - 1);
    size_t width = MAX(step, 2);
    while (width > 2 && (step % width != 0 || !fits(*top, left, width)))
        width--;
    lattice->indent = left;
    lattice->cell_width = width;
    lattice->cols = MAX((right - left + 1) / width, 1);
    lattice->cell_height = (width > 2 ? MAX(height, 1) : 1) + 1;
}

/* The lattice takes the line for its cells. Any underscore in a cell is then the wall below it. */
static bool add_line(struct lattice *lattice)
{
    struct lines *const line = &lattice->source->lines;
    const size_t width = lattice->cell_width, height = lattice->cell_height;

    for (size_t at = 0; at < line->length; at++)
        if (line->text[at] == ',')
            line->text[at] = ' ';
    if (!lattice_add_line(lattice))
        return false;
    lattice->lines += lattice->lines % height == 0;
    if ((lattice->lines - 1) % height != 0)
        return memchr(line->text, '_', line->length) == NULL ||
               source_fail(lattice->source, 1, "this row is not as tall as those above");

    uint8_t *const row = cells_row(lattice->cells, (ptrdiff_t)(lattice->lines / height) - 1);
    for (size_t col = 0, left = lattice->indent; col < lattice->cols; col++, left += width)
        for (size_t at = left + 1; at < MIN(left + width, line->length); at++)
            row[col] |= line->text[at] == '_' ? CELL_WALL_SOUTH : 0;
    return true;
}

static bool add_lines(struct lattice *lattice)
{
    struct source *const source = lattice->source;
    bool more, is_closed = false;

    while ((more = lines_next(&source->lines)) && is_row(&source->lines) &&
           !(is_closed && lattice->lines > 1 && begins_drawing(&source->lines))) {
        is_closed = memchr(source->lines.text, '_', source->lines.length) != NULL;
        if (!add_line(lattice))
            return false;
    }
    if (!is_closed)
        return source_fail(source, 1, "the drawing ends with no wall below it");
    for (; more; more = lines_next(&source->lines)) {
        if (begins_drawing(&source->lines))
            return source_leave_maze(source);
        if (is_row(&source->lines) && !is_top(&source->lines))
            return source_fail(source, 1,
                               "these walls do not join the rows above; is a line mistyped?");
        source_skip(source);
    }
    return true;
}

static bool read_underscore(struct source *source)
{
    struct lines head = lines_preview(&source->lines);
    struct lattice lattice = {.source = source, .post = '+', .blank = '_', .advice = ""};

    if (!find_top(&head))
        return fail(source->failure, "found no walls drawn with underscores and bars");
    measure(&head, &lattice);
    source->cells.expected /= lattice.cell_width;
    source_skip_to(source, head.number);
    return drawing_read(&lattice, add_lines);
}

const struct reader underscore_reader = {"underscore", claims_underscore, read_underscore,
                                         .yields_to_wall = true};
