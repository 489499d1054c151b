#include "homework/overlay.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "formats/grid/lexer.h"
#include "homework/lists.h"
#include "maze/spot.h"

enum {
    ALTERED_SHARE = 8, /* beyond the first two, one spot in so many may differ */
    EFFORT_PER_TRY = 256,
    EFFORT_PER_SPOT = 8,
    UNEVEN = '?' /* a stretch of thin wall that is not all one symbol */
};

/* The letters that are used for walls, ends and marks. */
#define DRAWING_LETTERS "ABDEGLOPRSTUVWXosvx"

struct drawing_fit {
    struct maze maze; /* borrowed, with the layout's style */
    struct drawing_layout layout;
    struct row_lexer lexer;
    uint8_t *symbols;
    uint8_t first_wall; /* the symbol that may be the background, or 0 */
    size_t spots, differences;
    uint32_t uses[DRAWN_SYMBOLS][2]; /* on floor, and on walls */
    cell_id first_use[DRAWN_SYMBOLS][2];
};

/* A character or a field as one byte, with all arrows alike; 0 if there is no such cell. */
static uint8_t take_symbol(struct drawing_fit *fit)
{
    struct row_lexer *const lexer = &fit->lexer;

    if (!lexer_next(lexer))
        return lexer->separator == PACKED || lexer->separator == '|' ? ' ' : 0;
    if (fit->layout.width == 1 && strchr("[]{},", lexer->text[0]) != NULL)
        return 0;
    if (lexer->length == 1)
        return strchr("<>vV", lexer->text[0]) != NULL ? '^' : (uint8_t)lexer->text[0];
    if (!lexer_is_cell(lexer->text, lexer->length))
        return 0;

    const char *last = text_previous(lexer->text, lexer->text + lexer->length);
    const wchar_t character = text_next(&last, lexer->text + lexer->length);
    if ((character >= L'←' && character <= L'⇿') || (character >= L'▲' && character <= L'◅'))
        return '^';
    if (character == L'·')
        return '.';
    if (character == L'⬜' || character == L'░')
        return '_';
    return (uint8_t)(0x80 | character);
}

/* Of several characters, a cell is the first that is not a blank; a thin wall is all of them. */
static uint8_t take_cell(struct drawing_fit *fit, size_t width, bool is_wall)
{
    uint8_t symbol = take_symbol(fit);

    for (size_t i = 1; i < width; i++) {
        const uint8_t next = take_symbol(fit);

        if (is_wall && next != symbol)
            symbol = UNEVEN;
        else if (symbol == ' ')
            symbol = next;
    }
    return symbol;
}

/* Where a symbol is on both walls and floor, its rarer use is a difference. False if too many. */
static bool count_use(struct drawing_fit *fit, uint8_t symbol, cell_id cell, bool is_wall)
{
    if (is_wall && fit->first_wall == 0 && symbol != ' ')
        fit->first_wall = symbol;
    if (fit->uses[symbol][is_wall]++ == 0)
        fit->first_use[symbol][is_wall] = cell;
    if (symbol != fit->first_wall)
        fit->differences += fit->uses[symbol][is_wall] <= fit->uses[symbol][!is_wall];
    return symbol != 0 && fit->differences <= 2 + fit->spots++ / ALTERED_SHARE;
}

/* A frame is of walls, or else of the separator itself. */
static bool fit_frame(struct drawing_fit *fit)
{
    if (fit->layout.margin != FRAMED)
        return true;

    const uint8_t symbol = take_cell(fit, fit->layout.width, false);
    return fit->layout.separator == '|' ||
           (symbol != ' ' && count_use(fit, symbol, fit->maze.start, true));
}

static bool fit_spot(struct drawing_fit *fit, struct place spot)
{
    const struct maze *const maze = &fit->maze;
    const enum spot_part part = spot_part(maze, spot);
    const bool is_narrow = maze->style == STYLE_THIN && spot.col % 2 == 0;
    const uint8_t symbol = take_cell(fit, is_narrow ? 1 : fit->layout.width, part != SPOT_CELL);
    const cell_id cell = spot_cell(maze, spot);

    if (part == SPOT_CELL) {
        fit->symbols[cell] = symbol;
        return maze_kind(maze, cell) == CELL_OUTSIDE ||
               count_use(fit, symbol, cell, !maze_is_open(maze, cell));
    }

    /* A post may look like anything, and a door to the outside may be drawn open or shut. */
    const cell_id next = maze_next(maze, cell, spot_side(spot));
    const cell_id inside = maze_is_open(maze, cell) ? cell : next;
    if (part == SPOT_POST || !maze_is_open(maze, inside) ||
        (maze_is_open(maze, cell) != maze_is_open(maze, next) && maze_is_end(maze, inside)))
        return true;
    return count_use(fit, symbol, inside, maze_has_wall(maze, cell, spot_side(spot)));
}

bool line_has_words(const char *line)
{
    for (size_t letters; *line != '\0'; line += MAX(letters, 1)) {
        for (letters = 0; isalpha((unsigned char)line[letters]); letters++)
            ;
        if (letters >= 3 && strspn(line, DRAWING_LETTERS) < letters)
            return true;
    }
    return false;
}

static bool is_blank(const char *line)
{
    return line[strspn(line, " \t,[]")] == '\0';
}

/* Numbers that stand apart are fields or coordinates, and never characters of a picture. */
static bool has_loose_numbers(const char *line)
{
    line += strspn(line, " \t");
    return strspn(line, "0123456789") > 0 && !is_blank(line + strcspn(line, " ,"));
}

static bool fit_line(struct drawing_fit *fit, const char *line, size_t indent, int row)
{
    const char *const text = line + MIN(indent, strspn(line, " \t"));
    const int width = spots_across(fit->maze.style, fit->maze.cols);

    if (fit->layout.separator == PACKED && fit->maze.style == STYLE_BLOCK &&
        has_loose_numbers(line))
        return false;
    fit->lexer = lexer_open(text, strlen(text), fit->layout.separator);

    bool fits = fit_frame(fit);
    for (int col = 0; fits && col < width; col++)
        fits = fit_spot(fit, (struct place){row, col});
    fits = fits && fit_frame(fit);
    while (fits && lexer_next(&fit->lexer))
        fits = fit->lexer.text[0] == ' ';
    return fits && !line_has_words(line);
}

/* Between two posts, going by the top line. */
static size_t thin_width(const struct maze *maze, const char *line)
{
    const char *const first = line + strspn(line, " \t"), *end = first + strlen(first);

    while (end > first && end[-1] == ' ')
        end--;

    const size_t characters = MAX(text_count(first, (size_t)(end - first)), 1);
    const size_t from_post_to_post = (characters - 1) / (size_t)maze->cols;
    return MAX(from_post_to_post, 2) - 1;
}

/* Whether the first wall's symbol is a background. All the walls must have it; and unless it looks
 * like floor, the start must differ from it, and the path must have just one symbol. */
static bool has_background(const struct drawing_fit *fit, const struct answer_drawing *drawing)
{
    for (int symbol = 1; symbol < DRAWN_SYMBOLS; symbol++)
        if (fit->uses[symbol][true] > 0 && symbol != fit->first_wall &&
            fit->uses[symbol][false] == 0)
            return false;
    return drawing->present[fit->first_wall] && fit->maze.style == STYLE_BLOCK &&
           (strchr(FLOOR_SYMBOLS, fit->first_wall) != NULL ||
            (drawing->kinds <= 2 && fit->symbols[fit->maze.start] != fit->first_wall));
}

static void classify(struct answer_drawing *drawing, const struct drawing_fit *fit)
{
    const struct maze *const maze = &fit->maze;

    *drawing = (struct answer_drawing){.kind = DRAWING_PLAIN, .symbols = fit->symbols};
    for (cell_id cell = 0, bytes = (cell_id)maze_bytes(maze); cell < bytes; cell++)
        if (maze_kind(maze, cell) == CELL_FLOOR && cell != maze->start) {
            drawing->kinds += !drawing->present[fit->symbols[cell]];
            drawing->present[fit->symbols[cell]] = true;
        }
    if (has_background(fit, drawing))
        drawing->background = fit->first_wall;
    for (int symbol = 1; symbol < DRAWN_SYMBOLS; symbol++) {
        const uint32_t on_floor = fit->uses[symbol][false], on_walls = fit->uses[symbol][true];

        if (on_floor > 0 && on_walls > 0 && symbol != drawing->background)
            drawing->altered = fit->first_use[symbol][on_walls <= on_floor];
        if (drawing->present[symbol] && (drawing->kinds > 1 || !strchr(FLOOR_SYMBOLS, symbol)))
            drawing->kind = DRAWING_MARKED;
    }
    if (drawing->altered != NO_CELL)
        drawing->kind = DRAWING_ALTERED;
}

/* With no wall or only one row or column, a maze would fit almost any lines at all. */
static bool may_fit_by_chance(const struct drawing_fit *fit, size_t width, cell_id goal)
{
    const struct maze *const maze = &fit->maze;

    if (fit->first_wall != 0 && spots_across(maze->style, MIN(maze->rows, maze->cols)) > 1)
        return false;
    return width > 1 || fit->symbols[maze->start] == ' ' || fit->symbols[goal] == ' ';
}

char *overlay_fit(struct drawing_overlay *overlay, struct drawing_layout layout, char *line,
                  bool is_double_spaced, struct answer_drawing *drawing)
{
    struct drawing_fit fit = {
        .maze = *overlay->maze, .layout = layout, .symbols = overlay->symbols};
    const size_t indent = layout.margin == INDENTED ? strspn(line, " \t") : 0;
    bool fits = true, is_picture = false;

    overlay->has_skipped = false;
    fit.maze.style = layout.style;
    if (layout.style == STYLE_THIN)
        fit.layout.width = thin_width(&fit.maze, line);
    fit.uses[' '][false] = UINT32_MAX / 2; /* a blank is never a wall */
    for (int row = 0; fits && row < spots_across(layout.style, fit.maze.rows); row++) {
        if (is_double_spaced && row > 0 && line < overlay->end && is_blank(line)) {
            line += strlen(line) + 1;
            overlay->has_skipped = true;
        }
        fits = line < overlay->end && fit_line(&fit, line, indent, row);
        if (line < overlay->end) {
            is_picture = is_picture || (fits && !is_blank(line) && !line_is_list(line));
            overlay->effort += strlen(line);
            line += strlen(line) + 1;
        }
    }
    overlay->effort += fit.spots * EFFORT_PER_SPOT + EFFORT_PER_TRY;
    if (!fits || !is_picture || may_fit_by_chance(&fit, layout.width, overlay->goal))
        return NULL;
    classify(drawing, &fit);
    return line;
}
