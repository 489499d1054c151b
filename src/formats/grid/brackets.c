/* Reads a matrix as programs spell it: a list of lists of cells, or a list of strings. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "formats/grid/grid.h"

enum token_kind {
    TOKEN_END,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_STRING,
    TOKEN_VALUE,
    TOKEN_OTHER /* '=' or ':', which no matrix has */
};

/* Walks over source code, past its commas and comments. */
struct scanner {
    struct lines *lines;
    size_t at;
    bool in_comment;
    int depth;
    struct source *source; /* to count the lines that hold nothing; NULL in a preview */
    enum token_kind kind;
    const char *text; /* of a value, or inside a string's quotes */
    size_t length;
    struct text_place position;
};

struct row {
    symbol *cells;
    size_t count, capacity;
};

static bool ends_value(char character)
{
    static const bool ends[SYMBOLS] = {
        [' '] = 1, ['\t'] = 1, [','] = 1, [';'] = 1, ['['] = 1, [']'] = 1,  ['{'] = 1, ['}'] = 1,
        ['('] = 1, [')'] = 1,  ['='] = 1, [':'] = 1, ['"'] = 1, ['\''] = 1, ['/'] = 1};

    return ends[(symbol)character];
}

/* Inside a row, a '#' is a wall unless a word follows it. */
static bool begins_line_comment(const struct scanner *scanner, const char *text)
{
    return (text[0] == '/' && text[1] == '/') ||
           (text[0] == '#' && (scanner->depth < 2 || (text[1] == ' ' && isalpha((symbol)text[2]) &&
                                                      isalpha((symbol)text[3]))));
}

/* Moves to the next token on this line, if there is one. */
static bool skip_filler(struct scanner *scanner)
{
    const struct lines *const line = scanner->lines;

    while (scanner->at < line->length) {
        const char *const text = line->text + scanner->at;

        if (scanner->in_comment ? text[0] == '*' && text[1] == '/'
                                : text[0] == '/' && text[1] == '*') {
            scanner->in_comment = !scanner->in_comment;
            scanner->at += 2;
        } else if (scanner->in_comment || *text == ' ' || *text == ',' || *text == '\t' ||
                   *text == '\\') {
            scanner->at++;
        } else {
            return !begins_line_comment(scanner, text);
        }
    }
    return false;
}

static void scan_token(struct scanner *scanner)
{
    const char *const text = scanner->lines->text + scanner->at;
    const size_t left = scanner->lines->length - scanner->at;
    const char *const quote =
        *text == '"' || *text == '\'' ? memchr(text + 1, *text, left - 1) : NULL;
    size_t length = 1;

    scanner->position = (struct text_place){scanner->lines->number, (long)scanner->at + 1};
    scanner->text = text;
    if (!ends_value(*text)) {
        while (length < left && !ends_value(text[length]))
            length++;
        scanner->kind = TOKEN_VALUE;
    } else if (quote != NULL) {
        length = (size_t)(quote - text) - 1;
        scanner->text++;
        scanner->at += 2;
        scanner->kind = TOKEN_STRING;
    } else {
        scanner->kind = strchr("[{(", *text)   ? TOKEN_OPEN
                        : strchr("]})", *text) ? TOKEN_CLOSE
                                               : TOKEN_OTHER;
        scanner->depth += (scanner->kind == TOKEN_OPEN) - (scanner->kind == TOKEN_CLOSE);
    }
    scanner->length = length;
    scanner->at += length;
}

static enum token_kind scan_any(struct scanner *scanner)
{
    for (bool is_idle = false; !skip_filler(scanner); is_idle = true) {
        if (is_idle && scanner->source != NULL)
            source_skip(scanner->source);
        if (!lines_next(scanner->lines))
            return scanner->kind = TOKEN_END;
        scanner->at = 0;
    }
    scan_token(scanner);
    return scanner->kind;
}

/* Between the rows, passes over the code that makes them: list, new, .toCharArray. */
static enum token_kind scan(struct scanner *scanner)
{
    while (scan_any(scanner) == TOKEN_VALUE && scanner->depth == 1 && scanner->length > 2 &&
           isalpha((symbol)scanner->text[1]))
        ;
    return scanner->kind;
}

static bool token_is_cell(struct scanner *scanner)
{
    if (scanner->kind != TOKEN_VALUE && scanner->kind != TOKEN_STRING)
        return false;
    if (scanner->length > 1)
        lexer_simplify(&scanner->text, &scanner->length);
    return scanner->length == 0 || lexer_is_cell(scanner->text, scanner->length);
}

/* A string that is a row has few letters; one that is a name or a sentence has little else. */
static bool token_is_row(const struct scanner *scanner)
{
    size_t letters = 0;

    for (size_t i = 0; i < scanner->length; i++)
        letters += isalpha((symbol)scanner->text[i]) && !strchr("XOWSGEAB", scanner->text[i]);
    return scanner->kind == TOKEN_STRING && scanner->length > 1 && letters * 2 < scanner->length;
}

/* How many cells the list that opens here has; 0 if it is not a list of rows. */
static size_t measure(struct scanner *scanner)
{
    size_t cells = 0;

    scan(scanner);
    if (scan(scanner) == TOKEN_OPEN) {
        scan(scanner);
        if (!token_is_row(scanner) && !token_is_cell(scanner))
            return 0;
    } else if (!token_is_row(scanner)) {
        return 0;
    }
    do {
        if (scanner->kind == TOKEN_OTHER && cells <= scanner->length)
            return 0;
        if (scanner->kind == TOKEN_STRING || scanner->kind == TOKEN_VALUE)
            cells += scanner->kind == TOKEN_STRING ? MAX(scanner->length, 1) : 1;
    } while (scan(scanner) != TOKEN_END && scanner->depth > 0);
    return cells;
}

/* The maze is the largest list: the others tend to be its directions, ends or solution. */
bool brackets_find(const struct source *source, struct brackets *brackets)
{
    struct lines head = lines_preview(&source->lines);
    struct scanner scanner = {.lines = &head};
    size_t most = 0;

    if (strpbrk(head.buffer + head.next, "[{(") == NULL)
        return false;
    *brackets = (struct brackets){0};
    while (scan(&scanner) != TOKEN_END) {
        struct lines ahead = head;
        struct scanner inside = {.lines = &ahead, .at = scanner.at - 1};
        const size_t cells = scanner.kind == TOKEN_OPEN ? measure(&inside) : 0;

        scanner.depth = 0;
        if (cells == 0)
            continue;
        brackets->has_rival = most > 0;
        brackets->twin_line = cells == most ? head.number : brackets->twin_line;
        if (cells > most)
            *brackets = (struct brackets){head.number, ahead.number, scanner.at - 1, most > 0, 0};
        most = MAX(most, cells);
        head = ahead;
        scanner.at = inside.at;
    }
    return most > 0;
}

/* Makes room for as many more cells as the rest of the line could hold. */
static bool reserve_cells(struct grid *grid, struct row *row, const struct scanner *scanner)
{
    const size_t most = row->count + scanner->length + scanner->lines->length - scanner->at + 1;
    symbol *const cells = array_reserve(row->cells, &row->capacity, most, 1);

    if (cells == NULL)
        return fail_memory(grid->source->failure);
    row->cells = cells;
    return row->count <= MAZE_MOST_CELLS ||
           maze_check_size(1, (int64_t)row->count, grid->source->failure);
}

static bool add_cell(struct grid *grid, struct row *row, const char *text, size_t length,
                     struct text_place position)
{
    const symbol which =
        length == 0 ? ' '
                    : symbols_name(&grid->symbols, text, length, position, grid->source->failure);

    symbols_count(&grid->symbols, which, position);
    row->cells[row->count++] = which;
    return which != NO_SYMBOL;
}

/* Goes on from a cell through the 0s and 1s behind it. */
static void add_plain_cells(struct grid *grid, struct row *row, struct scanner *scanner)
{
    const struct lines *const line = scanner->lines;

    if (!skip_filler(scanner) || scanner->at + 1 == line->length ||
        line->text[scanner->at + 1] != ',')
        return;

    struct row_lexer fields = {
        .at = line->text + scanner->at, .end = line->text + line->length, .separator = ','};
    row->count += grid_take_plain_cells(grid, &fields, row->cells + row->count);
    scanner->at = (size_t)(fields.at - line->text);
}

static bool add_characters(struct grid *grid, struct row *row, const struct scanner *scanner)
{
    const struct lines string = {.text = (char *)scanner->text, .length = scanner->length};

    grid->separator = PACKED;
    for (struct row_lexer fields = lexer_open(string.text, string.length, PACKED);
         lexer_next(&fields);)
        if (!add_cell(grid, row, fields.text, fields.length,
                      (struct text_place){scanner->position.line,
                                          scanner->position.column + fields.column}))
            return false;
    return true;
}

static bool end_row(struct grid *grid, struct row *row, const struct scanner *scanner)
{
    const size_t count = row->count;

    row->count = 0;
    if (count == 0)
        source_skip(grid->source);
    return count == 0 || grid_add_row(grid, row->cells, count, scanner->position);
}

static bool take_token(struct grid *grid, struct row *row, struct scanner *scanner)
{
    const bool in_row = scanner->depth == 2;

    if (scanner->kind == TOKEN_CLOSE)
        return end_row(grid, row, scanner);
    if (scanner->kind == TOKEN_OPEN && in_row)
        return true;
    if (!reserve_cells(grid, row, scanner))
        return false;
    if (in_row && token_is_cell(scanner)) {
        if (!add_cell(grid, row, scanner->text, scanner->length, scanner->position))
            return false;
        add_plain_cells(grid, row, scanner);
        return true;
    }
    if (scanner->kind == TOKEN_STRING)
        return add_characters(grid, row, scanner) && (in_row || end_row(grid, row, scanner));
    return source_fail_at(grid->source, scanner->position, "'%.*s' is not a %s of the matrix",
                          (int)MIN(scanner->length, 24), scanner->text,
                          scanner->depth >= 2 ? "cell" : "row");
}

static bool read_rows(struct grid *grid, struct row *row, const struct brackets *brackets)
{
    struct source *const source = grid->source;
    struct scanner scanner = {.lines = &source->lines, .at = brackets->offset, .source = source};

    source_skip_to(source, brackets->first_line);
    if (!lines_next(&source->lines))
        return false;
    source->has_notes |= brackets->offset > 0 || source->lines.text[0] != '[';
    scan(&scanner);
    while (scan(&scanner) != TOKEN_END && scanner.depth > 0)
        if (!take_token(grid, row, &scanner))
            return false;
    if (scanner.kind == TOKEN_END)
        return fail_at(source->failure, brackets->first_line, (long)brackets->offset + 1,
                       "this bracket is never closed");
    /* A bracket too many would leave the rest of the rows unread. */
    if (scan(&scanner) == TOKEN_OPEN && scan(&scanner) != TOKEN_END && token_is_cell(&scanner))
        return source_fail(source, scanner.position.column,
                           "this row is outside the matrix's brackets");
    source->has_notes |= scanner.kind != TOKEN_END;
    while (lines_next(&source->lines))
        source_skip(source);
    return true;
}

bool brackets_read(struct grid *grid, const struct brackets *brackets)
{
    struct row row = {0};

    if (brackets->twin_line != 0)
        return fail_at(grid->source->failure, brackets->twin_line, 1,
                       "a second matrix, as large as the one on line %ld; keep one in a file",
                       brackets->first_line);
    grid->is_exact = true;
    grid->separator = ',';
    grid->wall = '1';
    grid->floor = '0';
    if (brackets->has_rival)
        source_assume(grid->source, "the list on line %ld is the maze", brackets->first_line);

    const bool done = read_rows(grid, &row, brackets);
    free(row.cells);
    return done;
}
