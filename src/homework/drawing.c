#include "homework/drawing.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "formats/grid/lexer.h"
#include "maze/spot.h"

enum {
    ALTERED_SHARE = 8,    /* beyond the first two, one spot in so many may differ */
    EFFORT_PER_BYTE = 12, /* the search gives up after looking at the text so many times over */
    EFFORT_PER_TRY = 256,
    LEAST_EFFORT = 1 << 26,
    THIN_LAYOUTS = 2 /* they come first */
};

static const struct drawing_layout {
    char separator; /* as in formats/grid/lexer.h */
    size_t width;   /* of a cell, in characters or fields; 0 for thin walls, of any width */
    enum {
        FLUSH,
        INDENTED,
        FRAMED /* by one more cell on each side */
    } margin;
} layouts[] = {
    {PACKED, 0, FLUSH},  {PACKED, 0, INDENTED}, {',', 1, FLUSH},    {' ', 1, FLUSH},
    {PACKED, 1, FLUSH},  {PACKED, 1, INDENTED}, {PACKED, 2, FLUSH}, {PACKED, 2, INDENTED},
    {PACKED, 3, FLUSH},  {'|', 1, FRAMED},      {' ', 1, FRAMED},   {PACKED, 1, FRAMED},
    {PACKED, 2, FRAMED},
};

/* One try at laying the maze over some lines. */
struct drawing_overlay {
    struct maze maze; /* borrowed, with the layout's style */
    struct drawing_layout layout;
    struct row_lexer lexer;
    struct answer_drawing drawing;
    uint8_t first_wall; /* the symbol that may be the background, or 0 */
    bool is_pictorial;  /* some line is */
    size_t spots, differences;
    uint32_t uses[SYMBOLS][2]; /* on floor, and on walls */
    cell_id first_use[SYMBOLS][2];
};

struct drawing_search {
    const struct maze *maze;
    struct answer_drawing *best;
    const char *label; /* the last line of words */
    const char *end;   /* of the lines */
    int64_t effort;    /* that is left, roughly in bytes looked at */
};

static char *next_line(char *line)
{
    return line + strlen(line) + 1;
}

/* Whether a line has three letters in a row, not all of which are used for walls and marks. */
static bool has_words(const char *line)
{
    for (size_t letters; *line != '\0'; line += MAX(letters, 1)) {
        for (letters = 0; isalpha((unsigned char)line[letters]); letters++)
            ;
        if (letters >= 3 && strspn(line, "ABDEGLOPRSTUVWXosvx") < letters)
            return true;
    }
    return false;
}

/* Whether a line is a row of a matrix: at least so many numbers, all set apart in the same way. */
static bool is_matrix_row(const char *line, int least)
{
    const char *const separator = strpbrk(line + strspn(line, " ["), ",| ");
    struct row_lexer lexer = lexer_open(line, strlen(line), separator ? *separator : PACKED);

    while (lexer_next(&lexer) && lexer_is_cell(lexer.text, lexer.length) && *lexer.text != '[')
        least -= isdigit((unsigned char)lexer.text[lexer.length - 1]) || *lexer.text == '*';
    return lexer.at >= lexer.end && least <= 0;
}

/* Whether a line has more than a list of moves or of cells could have. */
static bool is_no_list(const char *line, const struct maze *maze)
{
    return line[strspn(line, "NESWURDLneswurdl^>v<↑→↓←0123456789 ,|'[]{}-")] != '\0' ||
           (maze->rows > 1 && is_matrix_row(line, MAX(maze->cols, 3)));
}

/* Whether a line looks like a row of some maze, even where it does not fit this one. */
static bool is_pictorial(const char *line, const struct maze *maze)
{
    if (line[strspn(line, "012* ,|[]")] == '\0')
        return is_matrix_row(line, maze->cols == 3 ? 3 : 4);
    return (strpbrk(line, "#@%+|") || strstr(line, "█") || strstr(line, "│")) &&
           !strpbrk(line, "(:") && !has_words(line) && is_no_list(line, maze);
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

        symbol = symbol == ' ' ? next : symbol;
    }
    return width == 1 && strchr("[]{},", symbol) != NULL ? 0 : symbol;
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

    *lexer = lexer_open(line, strlen(line), layout.separator);

    const uint8_t frame = layout.margin == FRAMED ? take_cell(lexer, layout.width) : 0;
    for (int col = 0; col < spots_across(overlay->maze.style, overlay->maze.cols); col++)
        if (!fit_spot(overlay, (struct place){row, col}))
            return false;
    return (frame == 0 || take_cell(lexer, layout.width) == frame) && !lexer_next(lexer) &&
           !has_words(line);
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
static char *fit_lines(struct drawing_overlay *overlay, struct drawing_search *search, char *line,
                       bool is_double_spaced)
{
    const struct maze *const maze = &overlay->maze;
    const size_t indent = overlay->layout.margin == INDENTED ? strspn(line, " ") : 0;
    bool is_picture = false;

    for (int row = 0; row < spots_across(maze->style, maze->rows); row++, line = next_line(line)) {
        line += is_double_spaced && row > 0 && line < search->end && *line == '\0';
        if (line == search->end || !fit_line(overlay, line + MIN(indent, strspn(line, " ")), row))
            return NULL;
        is_picture = is_picture || is_no_list(line, maze);
        overlay->is_pictorial = overlay->is_pictorial || is_pictorial(line, maze);
    }
    if (overlay->first_wall == 0) /* almost any lines would fit */
        is_picture &= overlay->drawing.symbols[maze->start] != ' ' &&
                      (overlay->layout.width == 1 || maze->style == STYLE_THIN);
    return is_picture ? line : NULL;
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

/* Returns the end of the drawing that begins at this line, if one fits exactly. */
static char *try_layouts(struct drawing_search *search, char *line)
{
    const struct maze *const maze = search->maze;
    const size_t length = text_count(line, strlen(line)) - strspn(line, " ");

    if (line[0] != '\0' && line[strspn(line, "0123456789 ,[]{}")] == '\0' &&
        !is_matrix_row(line, maze->cols))
        return NULL; /* as most lines of a long list are */
    for (size_t i = maze->style == STYLE_THIN ? 0 : 2 * THIN_LAYOUTS;
         i < 2 * COUNT_OF(layouts) && search->effort > 0; i++) {
        struct drawing_overlay overlay = {
            *maze, layouts[i / 2], .drawing.symbols = search->best->symbols + maze_bytes(maze)};

        if (overlay.layout.width > 0)
            overlay.maze.style = STYLE_BLOCK;
        else /* the top line has a post before each cell, and one more */
            overlay.layout.width = MAX(length / (size_t)maze->cols, 2) - 1;
        overlay.uses[' '][false] = UINT32_MAX / 2; /* a blank is never a wall */

        char *const after = fit_lines(&overlay, search, line, i % 2 == 0);
        search->effort -= (int64_t)(overlay.spots * 8 + length) + EFFORT_PER_TRY;
        if (after == NULL)
            continue;
        classify(&overlay.drawing, &overlay);
        if (overlay.drawing.kind != DRAWING_ALTERED || overlay.is_pictorial)
            keep_best(search, overlay.drawing);
        if (overlay.drawing.kind != DRAWING_ALTERED)
            return after;
    }
    return NULL;
}

bool drawing_find(struct answer_drawing *drawing, const struct maze *maze, char *text, size_t size)
{
    struct drawing_search search = {maze, drawing, "", text + size,
                                    EFFORT_PER_BYTE * (int64_t)size + LEAST_EFFORT};
    bool is_unknown = false; /* two pictorial lines in a row are a picture, even if none fits */

    *drawing = (struct answer_drawing){.symbols = calloc(2, maze_bytes(maze))}; /* and a try's */
    for (char *line = text; drawing->symbols != NULL && line < search.end;) {
        const bool is_label = strchr(line, '(') != NULL || has_words(line);
        const char *const after = is_label ? NULL : try_layouts(&search, line);
        const char *const next = next_line(line);

        search.label = is_label ? line : after != NULL ? "" : search.label;
        is_unknown = !after && is_pictorial(line, maze) &&
                     (is_unknown || (next < search.end && is_pictorial(next, maze)));
        if (is_unknown && (drawing->kind == DRAWING_NONE || search.effort <= 0))
            drawing->kind = DRAWING_UNKNOWN; /* out of effort, it may be the last and real answer */

        /* A word on each of its lines keeps a heading from labelling anything below the picture. */
        for (; line < (after != NULL ? after : next); line = next_line(line))
            if (after != NULL || is_unknown)
                memset(line, 'x', strlen(line));
    }
    return drawing->symbols != NULL;
}
