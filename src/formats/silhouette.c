#include "formats/silhouette.h"

#include <string.h>

#include "formats/cell_rows.h"
#include "formats/png_decoder.h"
#include "formats/symbol_table.h"

#define MATRIX_PUNCTUATION " \t,;[]{}"

enum {
    MOST_LINES = 1 << 20
};

static bool check_points(size_t rows, size_t cols, struct failure *failure)
{
    return (uint64_t)rows * cols <= SILHOUETTE_MOST_POINTS ||
           fail(failure, "the shape is over the limit of %d (2^26) points", SILHOUETTE_MOST_POINTS);
}

/* 0s and 1s that are parted by commas or the like, or each by a single space. */
static bool is_matrix_row(const char *text)
{
    if (text[strspn(text, "01" MATRIX_PUNCTUATION)] != '\0')
        return false;
    if (strpbrk(text, ",;") != NULL)
        return true;
    for (size_t i = 0; text[i] != '\0'; i++)
        if ((text[i] == '0' || text[i] == '1') != (i % 2 == 0))
            return false;
    return true;
}

static bool add_lines(struct lines *lines, struct cell_rows *cells, struct failure *failure)
{
    size_t blank = 0, bytes = 0;

    while (lines_next(lines)) {
        size_t count = 0;

        bytes += lines->length;
        if (lines->number > MOST_LINES)
            return fail(failure, "the shape is over the limit of %d lines", MOST_LINES);
        if (!check_points(1, bytes / 4, failure) || !lines_check_encoding(lines, failure))
            return false;
        lines_trim(lines);

        const char *const skipped = is_matrix_row(lines_string(lines)) ? MATRIX_PUNCTUATION : "";
        for (size_t at = 0, length; at < lines->length; at += length) {
            length = text_length_at(lines->text + at, lines->length - at);
            if (strchr(skipped, lines->text[at]) == NULL)
                lines->text[count++] = (char)(strchr(" \t.0", lines->text[at]) == NULL);
        }
        blank = count > 0 ? blank : blank + (cells->rows > 0);
        if (count > 0 &&
            !(check_points(cells->rows + blank + 1, MAX(count, cells->cols), failure) &&
              cells_extend(cells, cells->rows + blank, count, failure) &&
              cells_add_row(cells, lines->text, count, failure)))
            return false;
        blank = count > 0 ? 0 : blank;
    }
    return !lines->failed;
}

/* Each of these leaves points in a maze's cells, and a mask of those that are inside. */
static bool read_text(struct lines *lines, struct maze *points, unsigned *inside,
                      struct failure *failure)
{
    struct cell_rows cells = {0};
    const bool done = add_lines(lines, &cells, failure) &&
                      (cells.rows == 0 || cells_to_maze(&cells, points, failure));

    *inside = true;
    cells_free(&cells);
    return done;
}

static bool read_picture(struct lines *lines, struct maze *points, unsigned *inside,
                         struct failure *failure)
{
    struct image image;
    const bool done = image_read(lines, &image, failure);
    const bool is_painted = image_count(&image, SHADES_INK | SHADES_COLOUR) > 0;

    *points = image.pixels;
    *inside = SHADES_INK | SHADES_COLOUR;
    if (!is_painted && image.counts[SHADE_CLEAR] > 0)
        *inside = SHADES_PAPER;
    return done && check_points((size_t)points->rows, (size_t)points->cols, failure);
}

/* Closes up the margin, in place. Returns whether any point is inside. */
static bool pack(struct maze *points, unsigned inside)
{
    uint8_t *to = points->cells, any = 0;

    for (int row = 0; row < points->rows; row++)
        for (int col = 0; col < points->cols; col++)
            any |= *to++ = (inside & points->cells[maze_cell(points, row, col)]) != 0;
    return any;
}

bool silhouette_load(const char *path, struct silhouette *silhouette, struct failure *failure)
{
    FILE *const in = input_open(path, failure);
    struct lines lines;
    struct maze points = {0};
    unsigned inside = 0;

    *silhouette = (struct silhouette){0};
    if (in == NULL)
        return false;

    bool done = lines_open(&lines, in, SILHOUETTE_MOST_POINTS, "the limit of 2^26 points", failure);
    const bool is_text = done && !image_is_png(&lines);
    if (is_text)
        done = read_text(&lines, &points, &inside, failure);
    else if (done)
        done = read_picture(&lines, &points, &inside, failure);
    done = done && (pack(&points, inside) || fail(failure, "the shape is blank"));
    lines_close(&lines);
    input_close(in);
    if (done)
        *silhouette = (struct silhouette){points.rows, points.cols, points.cells, is_text};
    else
        maze_free(&points);
    return done;
}
