#include "homework/drawing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "formats/grid/lexer.h"
#include "homework/lists.h"

enum {
    EFFORT_PER_BYTE = 64, /* the search gives up after looking at the text so many times over */
    EFFORT_PER_TRY = 64,
    LEAST_EFFORT = 1 << 20,
    ALTERED_SHARE = 8, /* beyond the first two, one cell in so many may differ */
    UNEVEN = '?'       /* a stretch of thin wall that is not all one symbol */
};

struct drawing_layout {
    char separator; /* as in formats/grid/lexer.h */
    size_t width;   /* of a cell, in characters or fields */
    enum {
        FLUSH,
        INDENTED,
        FRAMED /* by one more cell on each side */
    } margin;
    uint8_t background;
};

/* One try at laying the maze over some lines. */
struct drawing_fit {
    const struct maze *maze;
    struct drawing_layout layout;
    cell_id goal;
    uint8_t *symbols;
    struct row_lexer lexer;
    size_t cells, differences, effort;
    bool has_walls;
    struct {
        uint32_t count;
        cell_id first;
    } uses[DRAWN_SYMBOLS][2]; /* on floor, and on walls */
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
    if (character == L'⬜' || character == L'░' || character == L'·')
        return character == L'·' ? '.' : '_';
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
    if (symbol == 0)
        return false;
    if (symbol == fit->layout.background)
        return true;
    if (fit->uses[symbol][is_wall].count++ == 0)
        fit->uses[symbol][is_wall].first = cell;
    fit->differences += fit->uses[symbol][is_wall].count <= fit->uses[symbol][!is_wall].count;
    fit->has_walls |= is_wall;
    return fit->differences <= 2 + fit->cells++ / ALTERED_SHARE;
}

/* A frame is of walls, or else of the separator itself. */
static bool fit_frame(struct drawing_fit *fit)
{
    if (fit->layout.margin != FRAMED)
        return true;

    const uint8_t symbol = take_cell(fit, fit->layout.width, false);
    return fit->layout.separator == '|' ||
           (symbol != ' ' && count_use(fit, symbol, fit->maze->start, true));
}

static bool fit_cells(struct drawing_fit *fit, int row)
{
    if (!fit_frame(fit))
        return false;
    for (int col = 0; col < fit->maze->cols; col++) {
        const cell_id cell = maze_cell(fit->maze, row, col);

        fit->symbols[cell] = take_cell(fit, fit->layout.width, false);
        if (maze_kind(fit->maze, cell) != CELL_OUTSIDE &&
            !count_use(fit, fit->symbols[cell], cell, !maze_is_open(fit->maze, cell)))
            return false;
    }
    return fit_frame(fit);
}

/* The side is EAST or SOUTH. A door to the outside may be drawn open or shut. */
static bool fit_side(struct drawing_fit *fit, cell_id cell, enum direction side, size_t width)
{
    const struct maze *const maze = fit->maze;
    const uint8_t symbol = take_cell(fit, width, true);
    const cell_id next = maze_next(maze, cell, side);
    const cell_id inside = maze_is_open(maze, cell) ? cell : next;

    if (!maze_is_open(maze, inside) ||
        (maze_is_open(maze, cell) != maze_is_open(maze, next) && maze_is_end(maze, inside)))
        return true;
    return count_use(fit, symbol, inside, maze_has_wall(maze, cell, side));
}

/* The lines of a thin maze hold, in turn, the walls above a row and the row itself. */
static bool fit_thin_line(struct drawing_fit *fit, int line)
{
    const bool holds_cells = line % 2 == 1;

    for (int col = -1; col < fit->maze->cols; col++) {
        const cell_id cell = maze_cell(fit->maze, (line + 1) / 2 - 1, col);

        if (col >= 0 && holds_cells) {
            fit->symbols[cell] = take_cell(fit, fit->layout.width - 1, false);
            count_use(fit, fit->symbols[cell], cell, false);
        } else if (col >= 0 && !fit_side(fit, cell, SOUTH, fit->layout.width - 1)) {
            return false;
        }
        if (!holds_cells)
            take_symbol(fit); /* a corner */
        else if (!fit_side(fit, cell, EAST, 1))
            return false;
    }
    return true;
}

/* Whether it has three letters in a row, not all of which are used for walls and marks. */
static bool has_words(const char *line)
{
    size_t letters = 0;
    bool is_wordy = false;

    for (; *line != '\0' && !(letters >= 3 && is_wordy); line++) {
        const bool is_letter = isalpha((unsigned char)*line);

        letters = is_letter ? letters + 1 : 0;
        is_wordy = is_letter && (is_wordy || !strchr("ABDEGLOPRSTUVWXosvx", *line));
    }
    return letters >= 3 && is_wordy;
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

/* Whether a line looks like a row of some maze: it has walls, or is a row of small digits. */
static bool is_pictorial(const char *line, const struct maze *maze)
{
    int digits = 0;

    if (line[strspn(line, "012* \t,[]")] != '\0')
        return (strpbrk(line, "#@%|+") || strstr(line, "█") || strstr(line, "│")) &&
               !strpbrk(line, "(:") && !has_words(line);
    for (; *line != '\0' && (*line != ']' || strchr(line, '[') == NULL); line++)
        digits += isdigit((unsigned char)*line) != 0;
    return *line == '\0' && digits >= (maze->cols == 3 ? 3 : 4);
}

static bool fit_line(struct drawing_fit *fit, const char *line, size_t indent, int index)
{
    const char *const text = line + MIN(indent, strspn(line, " \t"));
    const bool is_thin = fit->maze->style == STYLE_THIN && fit->layout.background == 0;

    fit->effort += strlen(line);
    fit->lexer = lexer_open(text, strlen(text), fit->layout.separator);
    if (!(is_thin ? fit_thin_line(fit, index) : fit_cells(fit, index)))
        return false;
    while (lexer_next(&fit->lexer))
        if (fit->lexer.text[0] != ' ')
            return false;
    return !has_words(line) &&
           (is_thin || fit->layout.separator != PACKED || !has_loose_numbers(line));
}

/* Returns the end of the lines that the maze fits, or NULL. */
static char *fit_lines(struct drawing_fit *fit, char *line, const char *end, bool skips_blanks)
{
    const bool is_thin = fit->maze->style == STYLE_THIN && fit->layout.background == 0;
    const int height = is_thin ? 2 * fit->maze->rows + 1 : fit->maze->rows;
    const size_t indent = fit->layout.margin == INDENTED ? strspn(line, " \t") : 0;
    bool is_picture = false;

    fit->uses[' '][false].count = UINT32_MAX / 2; /* a blank is never a wall */
    for (int i = 0; i < height; i++, line += strlen(line) + 1) {
        if (skips_blanks && i > 0 && line < end && is_blank(line))
            line += strlen(line) + 1;
        if (line >= end || !fit_line(fit, line, indent, i))
            return NULL;
        is_picture = is_picture || !(is_blank(line) || line_is_list(line));
    }
    /* With no wall to anchor it, a maze would fit almost any lines at all. */
    if (!fit->has_walls && (fit->layout.width > 1 || fit->symbols[fit->maze->start] == ' ' ||
                            fit->symbols[fit->goal] == ' '))
        return NULL;
    return is_picture ? line : NULL;
}

int drawing_list_symbols(const struct answer_drawing *drawing, const struct maze *maze,
                         bool present[DRAWN_SYMBOLS])
{
    const size_t bytes = maze_bytes(maze);
    int count = 0;

    memset(present, 0, DRAWN_SYMBOLS * sizeof *present);
    for (cell_id cell = 0; cell < bytes; cell++)
        if (maze_kind(maze, cell) == CELL_FLOOR && cell != maze->start) {
            count += !present[drawing->symbols[cell]];
            present[drawing->symbols[cell]] = true;
        }
    return count;
}

static struct answer_drawing drawing_of(const struct drawing_fit *fit)
{
    struct answer_drawing drawing = {DRAWING_PLAIN, fit->symbols, fit->layout.background, 0, 0};
    bool present[DRAWN_SYMBOLS];
    const int count = drawing_list_symbols(&drawing, fit->maze, present);

    for (int symbol = 1; symbol < DRAWN_SYMBOLS; symbol++) {
        const uint32_t on_floor = fit->uses[symbol][false].count;
        const uint32_t on_walls = fit->uses[symbol][true].count;

        if (on_floor > 0 && on_walls > 0)
            drawing.altered = fit->uses[symbol][on_walls <= on_floor].first;
        if (present[symbol] && (count > 1 || strchr(FLOOR_SYMBOLS, symbol) == NULL))
            drawing.kind = DRAWING_MARKED;
    }
    if (drawing.altered != NO_CELL)
        drawing.kind = DRAWING_ALTERED;
    return drawing;
}

/* The width of a thin cell with one wall, going by the top line. */
static size_t thin_width(const struct maze *maze, const char *line)
{
    const char *const first = line + strspn(line, " \t"), *end = first + strlen(first);

    while (end > first && end[-1] == ' ')
        end--;
    return (MAX(text_count(first, (size_t)(end - first)), 1) - 1) / (size_t)maze->cols;
}

struct drawing_search {
    const struct maze *maze;
    struct answer_drawing *best;
    uint8_t *spare;  /* symbols for the next try */
    unsigned topics; /* of the last line of words */
    size_t effort;
    cell_id goal;
};

/* A drawing of the cells visited is no answer, so it counts as a plain one. */
static void keep_best(struct drawing_search *search, struct answer_drawing found)
{
    found.topics = search->topics;
    if (topics_are_aside(found.topics) && !(found.topics & TOPIC_PATH))
        found.kind = MIN(found.kind, DRAWING_PLAIN);
    if (found.kind >= search->best->kind) {
        search->spare = search->best->symbols;
        *search->best = found;
    }
}

/* Tries each layout on the lines from this one. Returns the end of an exact fit, or NULL. */
static char *try_layouts(struct drawing_search *search, char *line, const char *end)
{
    static const struct drawing_layout layouts[] = {
        {',', 1, FLUSH, 0},         {' ', 1, FLUSH, 0},       {PACKED, 1, FLUSH, 0},
        {PACKED, 1, INDENTED, 0},   {',', 1, FLUSH, '0'},     {' ', 1, FLUSH, '0'},
        {PACKED, 1, INDENTED, '0'}, {' ', 1, FLUSH, '.'},     {' ', 1, FLUSH, '-'},
        {PACKED, 2, FLUSH, 0},      {PACKED, 2, INDENTED, 0}, {PACKED, 3, FLUSH, 0},
        {'|', 1, FRAMED, 0},        {' ', 1, FRAMED, 0},      {PACKED, 1, FRAMED, 0},
        {PACKED, 2, FRAMED, 0}};
    const struct maze *const maze = search->maze;
    struct answer_drawing altered = {0};

    for (size_t i = 0; i < 2 * COUNT_OF(layouts); i++) {
        struct drawing_fit fit = {
            .maze = maze, .layout = layouts[i / 2], .goal = search->goal, .symbols = search->spare};

        if (maze->style == STYLE_THIN && fit.layout.background == 0) {
            if (fit.layout.separator != PACKED || fit.layout.width > 1 ||
                fit.layout.margin == FRAMED)
                continue;
            fit.layout.width = MAX(thin_width(maze, line), 2);
        }

        char *const after = fit_lines(&fit, line, end, i % 2 == 0);
        search->effort += fit.effort + EFFORT_PER_TRY;
        if (after != NULL && fit.differences == 0) {
            keep_best(search, drawing_of(&fit));
            return after;
        }
        if (after != NULL && altered.kind == DRAWING_NONE && is_pictorial(line, maze))
            altered = drawing_of(&fit);
    }
    if (altered.kind != DRAWING_NONE)
        keep_best(search, altered);
    return NULL;
}

/* Leaves a word on each line, so that a heading above the picture labels nothing below it. */
static void overwrite_lines(char *line, const char *end)
{
    for (; line < end; line += strlen(line) + 1)
        memset(line, 'x', strlen(line));
}

bool drawing_find(struct answer_drawing *drawing, const struct maze *maze, char *text, size_t size)
{
    const char *const end = text + size;
    const size_t most_effort = EFFORT_PER_BYTE * size + LEAST_EFFORT;
    struct drawing_search search = {maze, drawing, calloc(maze_bytes(maze), 1),
                                    .goal = maze_next_goal(maze, NO_CELL)};

    *drawing = (struct answer_drawing){.symbols = calloc(maze_bytes(maze), 1)};

    const bool has_memory = drawing->symbols != NULL && search.spare != NULL;
    for (char *line = text; has_memory && line < end && search.effort < most_effort;) {
        const bool is_prose = has_words(line) || strchr(line, '(') != NULL;
        char *const after = is_prose ? NULL : try_layouts(&search, line, end);

        if (is_prose || after != NULL)
            search.topics = is_prose ? line_topics(line) : 0;
        if (after != NULL)
            overwrite_lines(line, after);
        line = after != NULL ? after : line + strlen(line) + 1;
    }
    for (char *line = text; line < end;) {
        char *after = line;
        size_t count = 0;

        for (; after < end && is_pictorial(after, maze); count++)
            after += strlen(after) + 1;
        if (count >= 2) {
            overwrite_lines(line, after);
            drawing->kind = MAX(drawing->kind, DRAWING_UNKNOWN);
        }
        line = count > 0 ? after : line + strlen(line) + 1;
    }
    free(search.spare);
    return has_memory;
}
