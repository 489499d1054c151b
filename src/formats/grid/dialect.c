/* What the symbols of a grid mean. */
#include <string.h>

#include "formats/ends.h"
#include "formats/grid/grid.h"

static const char usual_floors[] = ".-O_·░□⬜";

/* The one whose wall is commonest applies; of equals, the first. */
static const struct dialect dialects[] = {
    {"#", usual_floors, "", NO_SYMBOL}, {"1", "0.", "", NO_SYMBOL},
    {"%", "Ggo1234", ".", 'P'}, /* Pacman: ghosts and capsules are floor, and food is a goal */
    {"%", usual_floors, "", NO_SYMBOL}, {"+", usual_floors, "", NO_SYMBOL},
    {"█", usual_floors, "", NO_SYMBOL}, {"@", usual_floors, "", NO_SYMBOL},
    {"*", usual_floors, "", NO_SYMBOL}, {"X", usual_floors, "", NO_SYMBOL},
    {"W", usual_floors, "", NO_SYMBOL}, {"x", ".-o_", "", NO_SYMBOL},
    {"w", ".-o_", "", NO_SYMBOL},       {"▓", usual_floors, "", NO_SYMBOL},
    {"■", usual_floors, "", NO_SYMBOL}, {"⬛", usual_floors, "", NO_SYMBOL},
    {"🧱", "⬜🟩", "", NO_SYMBOL},
};

static const struct dialect no_walls = {"", "0.-O_·░□⬜", "", NO_SYMBOL};

static size_t count_of(const struct symbol_table *symbols, const char *character)
{
    const symbol which = symbols_find(symbols, character, strlen(character));

    return which == NO_SYMBOL ? 0 : symbols->of[which].count;
}

static bool applies(const struct dialect *dialect, const struct symbol_table *symbols)
{
    return dialect->start == NO_SYMBOL ||
           symbols->of[dialect->start].count + symbols->of[dialect->start - 'A' + 'a'].count > 0;
}

static const struct dialect *find_dialect(const struct symbol_table *symbols, const char *wall)
{
    const struct dialect *best = &no_walls;
    size_t most = 0;

    for (size_t i = 0; i < COUNT_OF(dialects); i++) {
        const size_t count = count_of(symbols, dialects[i].walls);

        if (count > most && applies(&dialects[i], symbols) &&
            (wall == NULL || strstr(wall, dialects[i].walls) != NULL)) {
            best = &dialects[i];
            most = count;
        }
    }
    return best;
}

static enum cell_kind meaning(const struct grid *grid, const struct dialect *dialect, symbol which)
{
    const struct symbol_table *const symbols = &grid->symbols;
    const char *const given = grid->source->options->wall;
    const char *const walls = given != NULL ? given : dialect->walls;
    const symbol whole = symbols_find(symbols, walls, strlen(walls)); /* as in --wall 10 */

    if (whole != NO_SYMBOL ? which == whole : symbols_is_among(symbols, which, walls))
        return CELL_ROCK;
    if (which == ' ' || symbols_is_among(symbols, which, dialect->floors) ||
        (given != NULL && strpbrk(given, "01") != NULL && (which == '0' || which == '1')))
        return CELL_FLOOR;
    return symbols_is_among(symbols, which, dialect->goals) ? CELL_GOAL : UNEXPLAINED;
}

/* When the walls are given, the commonest of the rest is the floor, whatever it is. */
static void adopt_floor(const struct symbol_table *symbols, struct roles *roles)
{
    const struct symbol_info *const of = symbols->of;

    for (int which = 1; which < SYMBOLS; which++)
        if (roles->kinds[which] == UNEXPLAINED &&
            of[which].count > MAX(of[roles->floor].count, 2) &&
            (roles->kinds[' '] != CELL_FLOOR || of[which].count * 2 > of[' '].count) &&
            !is_mark_letter((symbol)which))
            roles->floor = (symbol)which;
    if (roles->floor != NO_SYMBOL)
        roles->kinds[roles->floor] = CELL_FLOOR;
}

const struct dialect *dialect_choose(const struct grid *grid, struct roles *roles)
{
    const struct symbol_info *const of = grid->symbols.of;
    const struct dialect *const dialect =
        grid->dialect != NULL ? grid->dialect
                              : find_dialect(&grid->symbols, grid->source->options->wall);

    roles->wall = roles->floor = NO_SYMBOL;
    for (int which = 1; which < SYMBOLS; which++) {
        const uint8_t kind = roles->kinds[which] = meaning(grid, dialect, (symbol)which);

        if (kind == CELL_ROCK && of[which].count > of[roles->wall].count)
            roles->wall = (symbol)which;
        if (kind == CELL_FLOOR && which != ' ' && of[which].count > of[roles->floor].count)
            roles->floor = (symbol)which;
    }
    if (grid->source->options->wall != NULL)
        adopt_floor(&grid->symbols, roles);
    roles->kinds[NO_SYMBOL] = roles->kinds[' '];
    return dialect;
}

static size_t count_unexplained(const struct symbol_table *symbols, const struct roles *roles)
{
    size_t count = 0;

    for (int which = 1; which < SYMBOLS; which++)
        count += roles->kinds[which] == UNEXPLAINED ? symbols->of[which].count : 0;
    return count;
}

/* Whether the stars are a path such as `solve` draws: each between two others, or an end. */
static bool stars_are_a_path(const struct cell_rows *cells)
{
    for (size_t row = 0; row < cells->rows; row++)
        for (size_t col = 0; col < cells->cols; col++) {
            const symbol *const cell = cells_row(cells, (ptrdiff_t)row) + col;
            int links = 0;

            for (enum direction side = NORTH; side <= WEST && *cell == '*'; side++) {
                const size_t next_row = row + (size_t)direction_rows(side),
                             next_col = col + (size_t)direction_cols(side);
                const symbol next = next_row < cells->rows && next_col < cells->cols
                                        ? cells_row(cells, (ptrdiff_t)next_row)[next_col]
                                        : NO_SYMBOL;

                links += next == '*' || is_mark_letter(next);
            }
            if (*cell == '*' && links < 2)
                return false;
        }
    return true;
}

/* Settles the symbols that only their company explains. */
static void read_in_context(struct grid *grid, struct roles *roles, symbol *start)
{
    const struct symbol_table *const symbols = &grid->symbols;

    /* A lone O is a mark, if there is just one other for it to pair with. */
    if (symbols->of['O'].count == 1 && roles->kinds['O'] == CELL_FLOOR &&
        count_unexplained(symbols, roles) == 1)
        roles->kinds['O'] = UNEXPLAINED;
    if (symbols->of['*'].count > 0 && roles->kinds['*'] == UNEXPLAINED &&
        stars_are_a_path(grid->cells)) {
        roles->kinds['*'] = CELL_FLOOR;
        source_assume(grid->source, "the stars are a path");
    }
    /* Many cells of 3 beside one 2 are goals, as `convert` writes them. */
    if (symbols->of['2'].count == 1 && symbols->of['3'].count > 1 &&
        roles->kinds['2'] == UNEXPLAINED && roles->kinds['3'] == UNEXPLAINED &&
        count_unexplained(symbols, roles) == symbols->of['3'].count + 1) {
        *start = '2';
        roles->kinds['3'] = CELL_GOAL;
        source_assume(grid->source, "2 is the start and each 3 a goal");
    }
}

/* With no wall that the rules know, two kinds of floor must be a wall and a floor. */
static bool check_wall_is_plain(const struct grid *grid, const struct roles *roles)
{
    const struct symbol_info *const of = grid->symbols.of, *const wall = &of[roles->wall];
    struct failure *const failure = grid->source->failure;

    if (grid->source->options->wall != NULL || grid->dialect != NULL)
        return true;
    if (wall->count == 1 && strchr("Xx*", roles->wall) != NULL &&
        of['S'].count + of['s'].count == 1 && count_unexplained(&grid->symbols, roles) == 1)
        return fail_at(failure, wall->first.line, wall->first.column,
                       "'%s' could be a wall or the goal; say which is wall with --wall",
                       wall->name);
    for (int which = 1; which < SYMBOLS && roles->wall == NO_SYMBOL; which++)
        if (roles->kinds[which] == CELL_FLOOR && of[which].count > 0 && which != roles->floor &&
            roles->floor != NO_SYMBOL)
            return fail_at(failure, of[which].first.line, of[which].first.column,
                           "either '%s' or '%s' could be the wall; say which with --wall",
                           of[which].name, of[roles->floor].name);
    return true;
}

/* The name for --to whose files have these symbols. */
static const char *family_of(const struct grid *grid, const struct roles *roles, symbol start)
{
    const struct symbol_info *const of = grid->symbols.of;

    if (roles->wall == '#' && start == 'S' && of['G'].count > 0 && grid->separator == PACKED &&
        !grid->is_exact && roles->floor == ' ' && of['.'].count == 0)
        return "grid";
    if (roles->wall == '1' && start == '2' && of['3'].count > 0 && grid->separator == ',')
        return grid->is_exact ? "matrix" : "csv";
    return NULL;
}

bool grid_interpret(struct grid *grid)
{
    struct source *const source = grid->source;
    const struct symbol_info *const of = grid->symbols.of;
    struct roles roles;
    const struct dialect *const dialect = dialect_choose(grid, &roles);
    symbol start = dialect->start;

    if (grid->dialect == NULL && roles.wall != '#' &&
        (source->options->wall == NULL || roles.wall == NO_SYMBOL))
        source_assume(source, "%s is wall",
                      roles.wall != NO_SYMBOL ? of[roles.wall].name : "nothing");
    if (!grid_trim(grid, &roles) || !check_wall_is_plain(grid, &roles))
        return false;
    if (of[' '].count >= of[roles.floor].count && roles.kinds[' '] == CELL_FLOOR)
        roles.floor = ' ';
    read_in_context(grid, &roles, &start);
    if (!marks_explain(source, &grid->symbols, &roles, &start, source->options->wall != NULL) ||
        !source_make_maze(source, STYLE_BLOCK))
        return false;
    if (source->reading->assumed[0] == '\0' || roles.wall == '1')
        source->reading->written_as = family_of(grid, &roles, start);
    roles_apply(&roles, start, source->maze);
    return true;
}
