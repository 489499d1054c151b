#include "homework/drawing.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "formats/grid/row_lexer.h"
#include "maze/cell_wall_grid.h"

enum {
    ALTERED_SHARE = 8,   /* beyond the first two, one spot in so many may differ */
    EFFORT_PER_BYTE = 2, /* the search gives up after looking at so many spots for each byte... */
    LEAST_EFFORT = 1 << 23, /* ...and so many more */
    EFFORT_PER_TRY = 32,
    WIDEST_INDENT = 16,
    THIN = 0 /* as a width: thin walls, with cells of any width */
};

/* From the least to the most like a row of a drawing. */
enum line_kind {
    LINE_WORDS,
    LINE_NUMBERS, /* "1 0", "[1, 0], [1, 1]" */
    LINE_MOVES,   /* "S >", or a blank line: it may be a list as well as a row */
    LINE_SYMBOLS, /* it is a row if the maze fits */
    LINE_ROW      /* it has walls or is a row of a matrix, though maybe of another maze */
};

static const struct drawing_layout {
    char separator; /* as in formats/grid/row_lexer.h */
    bool is_framed; /* by one more cell on each side */
    bool is_double_spaced;
    size_t width, indent; /* a cell's width is in characters or fields */
} layouts[] = {
    {PACKED, .width = THIN},    {',', .width = 1},       {' ', .width = 1},
    {PACKED, .width = 1},       {PACKED, .width = 2},    {PACKED, .width = 3},
    {'|', true, .width = 1},    {' ', true, .width = 1}, {PACKED, true, .width = 1},
    {PACKED, true, .width = 2},
};

/* One try at laying the maze over some lines. */
struct drawing_overlay {
    struct maze maze; /* borrowed, with the layout's style */
    struct drawing_layout layout;
    struct row_lexer lexer;
    struct answer_drawing drawing;
    uint8_t first_wall; /* the symbol that may be the background, or 0 */
    enum line_kind best_line;
    size_t spots, differences;
    uint32_t uses[SYMBOLS][2]; /* on floor, and on walls */
    cell_id first_use[SYMBOLS][2];
};

struct drawing_search {
    const struct maze *maze;
    struct answer_drawing *best;
    const char *label; /* the last line of words, or of an overwritten drawing */
    const char *end;   /* of the lines */
    int64_t effort;    /* that is left, roughly in bytes looked at */
};

static char *next_line(char *line)
{
    return line + strlen(line) + 1;
}

/* How many numbers a line has, if they are all set apart in the same way, as in a matrix. */
static int matrix_width(const char *line)
{
    const char *const separator = strpbrk(line + strspn(line, " ["), ",| ");
    struct row_lexer lexer = lexer_open(line, strlen(line), separator ? *separator : PACKED);
    int numbers = 0;

    while (lexer_next(&lexer)) {
        if (!lexer_is_cell(lexer.text, lexer.length) || !strchr("0123456789- ", lexer.text[0]))
            return 0;
        numbers += lexer.text[0] != ' ';
    }
    return numbers;
}

/* A word has three letters in a row, not all of which are used for walls and marks. */
static enum line_kind kind_of_line(const char *line, const struct maze *maze)
{
    for (size_t i = 0, letters = 0; line[i] != '\0'; i++) {
        letters = isalpha((unsigned char)line[i]) ? letters + 1 : 0;
        if (line[i] == '(' || (letters >= 3 && strspn(line + i - 2, "ABDEGLOPRSTUVWXosvx") < 3))
            return LINE_WORDS;
    }
    if (strpbrk(line, "[]{}") != NULL && strlen(line + strspn(line, " ")) <= 2)
        return LINE_NUMBERS; /* a lone bracket, as in indented JSON */
    if (line[strspn(line, "NESWURDLneswurdl^>v<↑→↓← ,'[]{}-")] == '\0')
        return LINE_MOVES;
    if (line[strspn(line, "0123456789 ,|[]{}->rcRC")] != '\0' ||
        strpbrk(line, "0123456789") == NULL)
        return (strpbrk(line, "#@%+|") || strstr(line, "█") || strstr(line, "│")) &&
                       !strchr(line, ':')
                   ? LINE_ROW
                   : LINE_SYMBOLS;

    const int width = matrix_width(line);
    if (width >= (maze->cols == 3 ? 3 : 4) && strpbrk(line, "3456789") == NULL)
        return LINE_ROW;
    return maze->rows > 1 && width >= MAX(maze->cols, 3) ? LINE_SYMBOLS : LINE_NUMBERS;
}

/* Laying the maze over them. */

/* A character or a field as one byte; 0 if there is no such cell. */
static uint8_t take_symbol(struct row_lexer *lexer)
{
    if (!lexer_next(lexer))
        return lexer->separator == PACKED || lexer->separator == '|' ? ' ' : 0;
    if (lexer->length == 1)
        return (uint8_t)lexer->text[0];

    const char *at = lexer->text;
    if (wcschr(L"·⬜░", text_next(&at, at + lexer->length)) != NULL)
        return '_';
    return lexer_is_cell(lexer->text, lexer->length) ? 0x80 | lexer->text[lexer->length - 1] : 0;
}

/* Of several characters, a cell is the first that is not a blank. */
static uint8_t take_cell(struct row_lexer *lexer, size_t width)
{
    uint8_t symbol = ' ';

    for (size_t i = 0; i < width; i++) {
        const uint8_t next = take_symbol(lexer);

        if (strchr(width == 1 ? "[]{}," : ",", next) != NULL) /* "[]" may be a wide wall */
            return 0;
        symbol = symbol == ' ' ? next : symbol;
    }
    return symbol;
}

/* Where a symbol is on both walls and floor, its rarer use is a difference. False if too many. */
static bool count_use(struct drawing_overlay *overlay, uint8_t symbol, cell_id cell, bool is_wall)
{
    uint32_t *const uses = overlay->uses[symbol];

    if (is_wall && overlay->first_wall == 0 && symbol != ' ')
        overlay->first_wall = symbol;
    if (uses[is_wall]++ == 0)
        overlay->first_use[symbol][is_wall] = cell;
    overlay->differences += symbol != overlay->first_wall && uses[is_wall] <= uses[!is_wall];
    return symbol != 0 && overlay->differences <= 2 + overlay->spots++ / ALTERED_SHARE;
}

static bool fit_spot(struct drawing_overlay *overlay, struct place spot)
{
    const struct maze *const maze = &overlay->maze;
    const enum spot_part part = spot_part(maze, spot);
    const size_t width = maze->style == STYLE_THIN && spot.col % 2 == 0 ? 1 : overlay->layout.width;
    const uint8_t symbol = take_cell(&overlay->lexer, width);
    const cell_id cell = spot_cell(maze, spot);

    if (part == SPOT_CELL) {
        overlay->drawing.symbols[cell] = symbol;
        overlay->drawing.present[symbol] |=
            maze_kind(maze, cell) == CELL_FLOOR && cell != maze->start;
        return maze_kind(maze, cell) == CELL_OUTSIDE ||
               count_use(overlay, symbol, cell, !maze_is_open(maze, cell));
    }

    /* A post may look like anything, and so may the outer wall, with its doors. */
    const enum direction side = spot_side(spot);
    if (part == SPOT_POST || !maze_is_open(maze, cell) ||
        !maze_is_open(maze, maze_next(maze, cell, side)))
        return true;
    return count_use(overlay, symbol, cell, maze_has_wall(maze, cell, side));
}

static bool fit_line(struct drawing_overlay *overlay, const char *line, int row)
{
    const struct drawing_layout layout = overlay->layout;
    struct row_lexer *const lexer = &overlay->lexer;

    if (layout.separator == PACKED && isdigit((unsigned char)*line) && strpbrk(line, " ,"))
        return false; /* a number that stands apart is a field, or counts the steps */
    *lexer = lexer_open(line, strlen(line), layout.separator);

    const uint8_t frame = layout.is_framed ? take_cell(lexer, layout.width) : 0;
    for (int col = 0; col < spots_across(overlay->maze.style, overlay->maze.cols); col++)
        if (!fit_spot(overlay, (struct place){row, col}))
            return false;
    return (frame == 0 || take_cell(lexer, layout.width) == frame) && !lexer_next(lexer);
}

/* The first wall's symbol is a background if all the walls have it, and some floor. Unless it looks
 * like floor, the start must differ from it, and the path must have just one symbol. */
static void classify(struct answer_drawing *drawing, const struct drawing_overlay *overlay)
{
    const uint8_t wall = overlay->first_wall;
    bool has_background = drawing->present[wall] && overlay->maze.style == STYLE_BLOCK;
    bool has_marks = false;

    for (int symbol = 1; symbol < SYMBOLS; symbol++) {
        drawing->kinds += drawing->present[symbol];
        has_marks |=
            drawing->present[symbol] && (drawing->kinds > 1 || !strchr(FLOOR_SYMBOLS, symbol));
        has_background &=
            symbol == wall || !overlay->uses[symbol][true] || overlay->uses[symbol][false];
    }
    if (has_background && (strchr(FLOOR_SYMBOLS, wall) != NULL ||
                           (drawing->kinds <= 2 && drawing->symbols[overlay->maze.start] != wall)))
        drawing->background = wall;
    for (int symbol = 1; symbol < SYMBOLS; symbol++) {
        const uint32_t *const uses = overlay->uses[symbol];

        if (uses[false] > 0 && uses[true] > 0 && symbol != drawing->background)
            drawing->altered = overlay->first_use[symbol][uses[true] <= uses[false]];
    }
    drawing->kind = drawing->altered != NO_CELL ? DRAWING_ALTERED
                    : has_marks                 ? DRAWING_MARKED
                                                : DRAWING_PLAIN;
}

/* Returns the end of the lines from this one, if they fit and could not as well be lists. */
static char *fit_lines(struct drawing_overlay *overlay, char *line, const char *end)
{
    const struct maze *const maze = &overlay->maze;
    const size_t indent = overlay->layout.indent;
    const int start_row = spot_of_cell(maze, maze->start).row;

    overlay->uses[' '][false] = UINT32_MAX / 2; /* a blank is never a wall */
    for (int row = 0; row < spots_across(maze->style, maze->rows); row++, line = next_line(line)) {
        line += overlay->layout.is_double_spaced && row > 0 && line < end && *line == '\0';
        /* A blank line may be a row of bare floor, whatever the indent. */
        if (line == end || (*line == '\0' ? row == start_row : strspn(line, " ") < indent) ||
            !fit_line(overlay, *line == '\0' ? line : line + indent, row))
            return NULL;

        const enum line_kind kind = kind_of_line(line, maze);
        if (kind < LINE_MOVES)
            return NULL;
        overlay->best_line = MAX(overlay->best_line, kind);
    }
    /* With no wall to go by almost any lines would fit, so the start must show, in narrow cells. */
    if (overlay->first_wall == 0 && (overlay->drawing.symbols[maze->start] == ' ' ||
                                     (overlay->layout.width > 1 && maze->style == STYLE_BLOCK)))
        return NULL;
    return overlay->best_line >= LINE_SYMBOLS ? line : NULL;
}

/* Searching the text. */

static void keep_best(struct drawing_search *search, struct answer_drawing found)
{
    found.rank = rank_of_label(search->label);
    if (found.rank == RANK_WHOLE && !found.present['*'])
        found.rank = RANK_FRAGMENT; /* it may show anything, so it yields to a whole route */
    if (found.rank == RANK_ASIDE)
        found.kind = found.kind == DRAWING_MARKED ? DRAWING_ASIDE : DRAWING_PLAIN;
    if (found.kind >= search->best->kind) {
        found.symbols = memcpy(search->best->symbols, found.symbols, maze_bytes(search->maze));
        *search->best = found;
    }
}

/* Returns the end of the drawing that begins at this line, if it fits exactly. */
static char *try_layout(struct drawing_search *search, char *line, struct drawing_layout layout)
{
    struct drawing_overlay overlay = {
        *search->maze, layout, .drawing.symbols = search->best->symbols + maze_bytes(search->maze)};

    overlay.maze.style = layout.width == THIN ? STYLE_THIN : STYLE_BLOCK;
    if (layout.width == THIN) /* the top line has a post for each cell, and one more */
        overlay.layout.width =
            MAX((text_count(line, strlen(line)) - layout.indent) / (size_t)overlay.maze.cols, 2) -
            1;

    char *const after = fit_lines(&overlay, line, search->end);
    search->effort -= (int64_t)overlay.spots + EFFORT_PER_TRY;
    if (after == NULL)
        return NULL;
    classify(&overlay.drawing, &overlay);
    if (overlay.drawing.kind != DRAWING_ALTERED || overlay.best_line == LINE_ROW)
        keep_best(search, overlay.drawing);
    return overlay.drawing.kind != DRAWING_ALTERED ? after : NULL;
}

/* Leading blanks are taken for floor first, and then for an indent, from the widest down. */
static char *try_layouts(struct drawing_search *search, char *line)
{
    const size_t blanks = MIN(strspn(line, " "), WIDEST_INDENT);
    char *after = NULL;

    for (size_t i = search->maze->style == STYLE_THIN ? 0 : 1; i < COUNT_OF(layouts); i++)
        for (size_t try = 0; try < 2 * (blanks + 1) && after == NULL && search->effort > 0; try++) {
            struct drawing_layout layout = layouts[i];

            layout.indent = try < 2 ? 0 : blanks + 1 - try / 2;
            layout.is_double_spaced = try % 2 == 0;
            after = try_layout(search, line, layout);
        }
    return after;
}

/* A word on each of its lines keeps a heading from labelling anything below the picture. */
static void overwrite(char *line, const char *end)
{
    for (; line < end; line = next_line(line))
        memset(line, 'x', strlen(line));
}

bool drawing_find(struct answer_drawing *drawing, const struct maze *maze, char *text, size_t size)
{
    struct drawing_search search = {maze, drawing, "", text + size,
                                    EFFORT_PER_BYTE * (int64_t)size + LEAST_EFFORT};
    bool is_unknown = false; /* two rows together are a picture, even if the maze does not fit */

    *drawing = (struct answer_drawing){.symbols = calloc(2, maze_bytes(maze))}; /* half for tries */
    for (char *line = text, *next; drawing->symbols != NULL && line < search.end; line = next) {
        const enum line_kind kind = kind_of_line(line, maze);
        char *const after = kind >= LINE_MOVES ? try_layouts(&search, line) : NULL;

        next = after != NULL ? after : next_line(line);
        is_unknown = after == NULL && kind == LINE_ROW &&
                     (is_unknown || (next < search.end && kind_of_line(next, maze) == LINE_ROW));
        if (is_unknown && (drawing->kind == DRAWING_NONE || search.effort <= 0))
            drawing->kind = DRAWING_UNKNOWN; /* out of effort, it may be the last and real answer */
        if (after != NULL || is_unknown)
            overwrite(line, next);
        if (after != NULL || kind == LINE_WORDS)
            search.label = line;
    }
    return drawing->symbols != NULL;
}
