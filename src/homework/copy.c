#include "homework/copy.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "homework/clause.h"

enum {
    FIELDS = 0,   /* as a pitch: the cells are parted by commas or blanks */
    EFFORT = 32,  /* the search looks at each byte so many times at most */
    UNEVEN = '?', /* a stretch of thin wall that is not all one symbol */
    LEAST_EFFORT = 1 << 16
};

struct layout {
    size_t pitch; /* characters to a cell */
    bool is_indented, is_matrix;
};

/* One try at laying the maze over the lines. */
struct fit {
    const struct maze *maze;
    struct layout layout;
    uint8_t *symbols;
    const char *at;   /* in the current line */
    uint8_t walls[2]; /* the symbol for those that run each way, once one has been seen */
    uint64_t on_floor[2][COPY_SYMBOLS / 64];
    cell_id cell;  /* the last that was looked at */
    bool differs;  /* at that cell */
    size_t effort; /* symbols looked at */
};

/* A character as one byte; past the end of the line, a blank. */
static uint8_t take_character(struct fit *fit)
{
    wchar_t character = (unsigned char)*fit->at;

    fit->effort++;
    if (character == '\0')
        return ' ';
    if (character < 0x80) {
        fit->at++;
        return (uint8_t)character;
    }

    const size_t length = text_decode(fit->at, strnlen(fit->at, 4), &character);
    fit->at += MAX(length, 1);
    if ((character >= L'←' && character <= L'⇿') || (character >= L'▲' && character <= L'◅'))
        return COPY_ARROW;
    return character == L'⬜' || character == L'░' ? '_' : (uint8_t)(0x80 | character);
}

static const char field_separators[] = " \t,;[]{}()";

/* 0 if the line has no more. */
static uint8_t take_field(struct fit *fit)
{
    fit->at += strspn(fit->at, field_separators);

    const char quote = (char)(*fit->at == '\'' || *fit->at == '"' ? *fit->at++ : '\0');
    const uint8_t symbol = *fit->at != '\0' ? take_character(fit) : 0;
    fit->at += quote != '\0' && *fit->at == quote;
    if (isdigit(symbol) && *fit->at == '.') /* as NumPy prints it */
        fit->at += 1 + strspn(fit->at + 1, "0");
    return strchr(field_separators, *fit->at) != NULL ? symbol : 0;
}

/* The first of so many characters that is not a blank. */
static uint8_t take_cell(struct fit *fit, size_t width)
{
    uint8_t symbol = ' ';

    if (width == FIELDS)
        return take_field(fit);
    for (size_t i = 0; i < width; i++) {
        const uint8_t character = take_character(fit);

        if (symbol == ' ' && character != ',')
            symbol = character;
    }
    return symbol;
}

static uint8_t take_stretch(struct fit *fit, size_t width)
{
    uint8_t symbol = take_character(fit);

    for (size_t i = 1; i < width; i++)
        if (take_character(fit) != symbol)
            symbol = UNEVEN;
    return symbol;
}

/* Whether a symbol can stand for a wall, or for the lack of one, given all that came before. */
static bool agrees(struct fit *fit, int axis, uint8_t symbol, bool is_wall)
{
    static const char terrain[] = "@OTW"; /* the several walls of a Moving AI map */
    uint64_t *const on_floor = &fit->on_floor[axis][symbol / 64];
    const uint64_t bit = UINT64_C(1) << symbol % 64;
    uint8_t *const wall = &fit->walls[axis];

    if (!is_wall) {
        *on_floor |= bit;
        fit->differs = symbol == *wall;
    } else {
        *wall = *wall == 0 ? symbol : *wall;
        fit->differs = symbol == ' ' || (*on_floor & bit) ||
                       (symbol != *wall && !(strchr(terrain, symbol) && strchr(terrain, *wall) &&
                                             (symbol == '@' || symbol == 'T')));
    }
    return !fit->differs;
}

static void keep_symbol(struct fit *fit, uint8_t symbol)
{
    const bool is_arrow = symbol == '<' || symbol == '>' || symbol == 'v' || symbol == 'V';

    fit->symbols[fit->cell] = is_arrow ? COPY_ARROW : symbol;
}

static bool fit_cells(struct fit *fit, int row)
{
    for (int col = 0; col < fit->maze->cols; col++) {
        const uint8_t symbol = take_cell(fit, fit->layout.pitch);

        fit->cell = maze_cell(fit->maze, row, col);
        keep_symbol(fit, symbol);
        if (symbol == 0 || (fit->layout.is_matrix && symbol != '0' && symbol != '1'))
            return false;
        if (!fit->layout.is_matrix && maze_kind(fit->maze, fit->cell) != CELL_OUTSIDE &&
            !agrees(fit, 0, symbol, !maze_is_open(fit->maze, fit->cell)))
            return false;
    }
    return true;
}

/* The side is EAST or SOUTH. A door to the outside may be drawn open or shut. */
static bool fit_side(struct fit *fit, cell_id cell, enum direction side, uint8_t symbol)
{
    const struct maze *const maze = fit->maze;
    const cell_id next = maze_next(maze, cell, side);

    fit->cell = maze_is_open(maze, cell) ? cell : next;
    if (!maze_is_open(maze, fit->cell) ||
        (maze_is_open(maze, cell) != maze_is_open(maze, next) &&
         (fit->cell == maze->start || maze_is_goal(maze, fit->cell))))
        return true;
    return agrees(fit, side == EAST, symbol, maze_has_wall(maze, cell, side));
}

/* The lines of a thin maze hold, in turn, the walls above a row and the row itself. */
static bool fit_thin_line(struct fit *fit, int line)
{
    const size_t inside = fit->layout.pitch - 1;
    const bool holds_cells = line % 2 == 1;

    for (int col = -1; col < fit->maze->cols; col++) {
        const cell_id cell = maze_cell(fit->maze, (line + 1) / 2 - 1, col);

        fit->cell = cell;
        if (col >= 0 && holds_cells)
            keep_symbol(fit, take_cell(fit, inside));
        else if (col >= 0 && !fit_side(fit, cell, SOUTH, take_stretch(fit, inside)))
            return false;

        const uint8_t edge = take_character(fit);
        if (holds_cells && !fit_side(fit, cell, EAST, edge))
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
        is_wordy = is_letter && (is_wordy || !strchr("ABEFGOPSTVWXgosvx", *line));
    }
    return letters >= 3 && is_wordy;
}

static bool is_blank(const char *line)
{
    return line[strspn(line, " \t")] == '\0';
}

/* Numbers that stand apart are fields or coordinates, and never characters of a picture. */
static bool has_loose_numbers(const char *line)
{
    const char *const first = line + strspn(line, " \t"), *const gap = first + strcspn(first, " ,");

    return strpbrk(first, "0123456789") != NULL && !is_blank(gap);
}

/* Whether this line of the picture could be blank: if not, a blank line is only double spacing. */
static bool may_be_blank(struct fit *fit, int line)
{
    if (fit->layout.pitch == FIELDS || fit->layout.is_matrix)
        return false;
    if (fit->maze->style == STYLE_THIN)
        return line % 2 == 1 && !maze_has_wall(fit->maze, maze_cell(fit->maze, line / 2, 0), WEST);
    for (int col = 0; col < fit->maze->cols; col++, fit->effort++)
        if (maze_kind(fit->maze, maze_cell(fit->maze, line, col)) == CELL_ROCK)
            return false;
    return true;
}

/* Returns the end of the lines that the maze fits, or NULL. */
static char *fit_lines(struct fit *fit, char *line, const char *end)
{
    const bool is_thin = fit->maze->style == STYLE_THIN && !fit->layout.is_matrix;
    const int height = is_thin ? 2 * fit->maze->rows + 1 : fit->maze->rows;
    const size_t indent = fit->layout.is_indented ? strspn(line, " \t") : 0;
    bool is_picture = false;

    for (int i = 0; i < height; i++) {
        if (i > 0 && line < end && line[strspn(line, field_separators)] == '\0' &&
            !may_be_blank(fit, i))
            line += strlen(line) + 1;
        if (line >= end)
            return NULL;

        const size_t length = strlen(line);
        fit->at = line + MIN(indent, strspn(line, " \t"));
        fit->effort += length;
        if (!(is_thin ? fit_thin_line(fit, i) : fit_cells(fit, i)) ||
            fit->at[strspn(fit->at, field_separators)] != '\0' || has_words(line) ||
            (!is_thin && fit->layout.pitch != FIELDS && has_loose_numbers(line)))
            return NULL;
        is_picture = is_picture || !(is_blank(line) || line_is_route(line));
        line += length + 1;
    }
    /* With no wall to anchor it, a maze would fit any lines at all. */
    if (fit->walls[0] == 0 && !is_thin &&
        (fit->layout.pitch > 1 || fit->symbols[fit->maze->start] == ' '))
        return NULL;
    return is_picture ? line : NULL;
}

/* The width of a thin cell with one wall, going by the top line; or 0. */
static size_t thin_pitch(const struct maze *maze, const char *line)
{
    struct fit counter = {.at = line + strspn(line, " \t")};
    size_t width = 0;

    while (*counter.at != '\0')
        if (take_character(&counter) != ' ')
            width = counter.effort;
    return width / (size_t)maze->cols >= 2 ? (width - 1) / (size_t)maze->cols : 0;
}

struct search {
    struct copy *best;
    struct copy next; /* where a try is written */
    size_t effort;
    cell_id furthest; /* of the tries that failed */
};

static void note_failure(struct search *search, const struct fit *fit)
{
    if (fit->cell > search->furthest && !fit->layout.is_matrix) {
        search->furthest = fit->cell;
        search->best->misfit = fit->differs ? fit->cell : NO_CELL;
    }
}

int copy_list_symbols(const struct copy *copy, bool present[COPY_SYMBOLS])
{
    const size_t bytes = maze_bytes(copy->maze);
    int count = 0;

    memset(present, 0, COPY_SYMBOLS * sizeof *present);
    for (cell_id cell = 0; cell < bytes; cell++)
        if (maze_kind(copy->maze, cell) == CELL_FLOOR && cell != copy->maze->start) {
            count += !present[copy->symbols[cell]];
            present[copy->symbols[cell]] = true;
        }
    return count;
}

static void note_copy(struct search *search, bool is_matrix)
{
    struct copy found = search->next;
    bool present[COPY_SYMBOLS];
    const int count = copy_list_symbols(&found, present);

    found.is_matrix = is_matrix;
    found.kind = count > 0 ? COPY_MARKED : COPY_PLAIN;
    for (const char *floor = COPY_FLOORS; *floor != '\0' && count == 1; floor++)
        if (present[(uint8_t)*floor])
            found.kind = COPY_PLAIN;
    if (found.kind >= search->best->kind) {
        search->next.symbols = search->best->symbols;
        *search->best = found;
    }
}

/* Tries each layout on the lines from this one, and returns their end or NULL. */
static char *try_layouts(struct search *search, char *line, const char *end)
{
    static const struct layout layouts[] = {
        {1, false, false}, {1, true, false},  {FIELDS, false, false}, {2, false, false},
        {2, true, false},  {3, false, false}, {FIELDS, false, true},  {1, true, true}};
    const struct maze *const maze = search->best->maze;
    const size_t pitch = maze->style == STYLE_THIN ? thin_pitch(maze, line) : 0;

    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        struct fit fit = {.maze = maze, .layout = layouts[i], .symbols = search->next.symbols};

        if (maze->style == STYLE_THIN && !fit.layout.is_matrix) {
            if (fit.layout.pitch != 1 || pitch < 2)
                continue;
            fit.layout.pitch = pitch;
        }

        char *const after = fit_lines(&fit, line, end);
        search->effort += fit.effort;
        if (after != NULL) {
            note_copy(search, fit.layout.is_matrix);
            return after;
        }
        note_failure(search, &fit);
    }
    return NULL;
}

/* Whether a line looks like a row of some maze: it has walls, or is a row of small digits. */
static bool is_pictorial(const char *line)
{
    const char *const row = line + strspn(line, " [");
    const char *const rest = row + strspn(row, "012* \t,");

    if (rest[strspn(rest, "], ")] == '\0')
        return strpbrk(row, "01") != NULL && !line_is_route(line);
    return (strpbrk(line, "#@%|+") || strstr(line, "█") || strstr(line, "│")) &&
           !strpbrk(line, "0123456789:") && !has_words(line);
}

static void blank_lines(char *from, const char *end)
{
    for (; from < end; from += strlen(from) + 1)
        memset(from, ' ', strlen(from));
}

/* Two such lines together are a picture that did not fit. */
static void blank_other_pictures(struct copy *copy, char *text, const char *end)
{
    for (char *line = text; line < end;) {
        char *after = line;
        size_t count = 0;

        for (; after < end && is_pictorial(after); count++)
            after += strlen(after) + 1;
        if (count >= 2) {
            blank_lines(line, after);
            copy->kind = copy->kind == COPY_MARKED ? COPY_MARKED : COPY_UNLIKE;
        }
        line = count > 0 ? after : line + strlen(line) + 1;
    }
}

bool copy_find(struct copy *copy, const struct maze *maze, char *text, size_t size,
               struct failure *failure)
{
    const char *const end = text + size;
    const size_t most_effort = EFFORT * size + 2 * maze_bytes(maze) + LEAST_EFFORT;
    struct search search = {.best = copy, .next = {.maze = maze}};

    *copy = (struct copy){.maze = maze, .symbols = calloc(maze_bytes(maze), 1)};
    search.next.symbols = calloc(maze_bytes(maze), 1);
    if (copy->symbols == NULL || search.next.symbols == NULL) {
        copy_free(&search.next);
        return fail_memory(failure);
    }
    for (char *line = text; line < end && search.effort < most_effort;) {
        const bool is_row = !has_words(line) && !(has_loose_numbers(line) && line_is_route(line));
        char *const after = is_row ? try_layouts(&search, line, end) : NULL;

        if (after != NULL)
            blank_lines(line, after);
        line = after != NULL ? after : line + strlen(line) + 1;
    }
    copy_free(&search.next);
    blank_other_pictures(copy, text, end);
    return true;
}

void copy_free(struct copy *copy)
{
    free(copy->symbols);
    copy->symbols = NULL;
}
