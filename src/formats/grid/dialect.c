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

static size_t count_of(const struct census *census, const char *character)
{
    const symbol which = census_find(census, character, strlen(character));

    return which == NO_SYMBOL ? 0 : census->of[which].count;
}

static bool applies(const struct dialect *dialect, const struct census *census)
{
    return dialect->start == NO_SYMBOL ||
           census->of[dialect->start].count + census->of[dialect->start - 'A' + 'a'].count > 0;
}

static const struct dialect *find_dialect(const struct census *census, const char *wall)
{
    const struct dialect *best = &no_walls;
    size_t most = 0;

    for (size_t i = 0; i < COUNT_OF(dialects); i++) {
        const size_t count = count_of(census, dialects[i].walls);

        if (count > most && applies(&dialects[i], census) &&
            (wall == NULL || strstr(wall, dialects[i].walls) != NULL)) {
            best = &dialects[i];
            most = count;
        }
    }
    return best;
}

static enum cell_kind meaning(const struct grid *grid, const struct dialect *dialect, symbol which)
{
    const struct census *const census = &grid->census;
    const char *const given = grid->source->options->wall;
    const char *const walls = given != NULL ? given : dialect->walls;
    const symbol whole = census_find(census, walls, strlen(walls)); /* as in --wall 10 */

    if (whole != NO_SYMBOL ? which == whole : census_is_among(census, which, walls))
        return CELL_ROCK;
    if (which == ' ' || census_is_among(census, which, dialect->floors) ||
        (given != NULL && strpbrk(given, "01") != NULL && (which == '0' || which == '1')))
        return CELL_FLOOR;
    return census_is_among(census, which, dialect->goals) ? CELL_GOAL : UNEXPLAINED;
}

/* When the walls are given, the commonest of the rest is the floor, whatever it is. */
static void adopt_floor(const struct census *census, struct legend *legend)
{
    const struct tally *const of = census->of;

    for (int which = 1; which < SYMBOLS; which++)
        if (legend->kinds[which] == UNEXPLAINED &&
            of[which].count > MAX(of[legend->floor].count, 2) &&
            (legend->kinds[' '] != CELL_FLOOR || of[which].count * 2 > of[' '].count) &&
            !is_mark_letter((symbol)which))
            legend->floor = (symbol)which;
    if (legend->floor != NO_SYMBOL)
        legend->kinds[legend->floor] = CELL_FLOOR;
}

const struct dialect *dialect_choose(const struct grid *grid, struct legend *legend)
{
    const struct tally *const of = grid->census.of;
    const struct dialect *const dialect =
        grid->dialect != NULL ? grid->dialect
                              : find_dialect(&grid->census, grid->source->options->wall);

    legend->wall = legend->floor = NO_SYMBOL;
    for (int which = 1; which < SYMBOLS; which++) {
        const uint8_t kind = legend->kinds[which] = meaning(grid, dialect, (symbol)which);

        if (kind == CELL_ROCK && of[which].count > of[legend->wall].count)
            legend->wall = (symbol)which;
        if (kind == CELL_FLOOR && which != ' ' && of[which].count > of[legend->floor].count)
            legend->floor = (symbol)which;
    }
    if (grid->source->options->wall != NULL)
        adopt_floor(&grid->census, legend);
    legend->kinds[NO_SYMBOL] = legend->kinds[' '];
    return dialect;
}

static size_t count_unexplained(const struct census *census, const struct legend *legend)
{
    size_t count = 0;

    for (int which = 1; which < SYMBOLS; which++)
        count += legend->kinds[which] == UNEXPLAINED ? census->of[which].count : 0;
    return count;
}

/* Whether the stars are a path such as `solve` draws: each between two others, or an end. */
static bool stars_are_a_path(const struct sheet *sheet)
{
    for (size_t row = 0; row < sheet->rows; row++)
        for (size_t col = 0; col < sheet->cols; col++) {
            const symbol *const cell = sheet_row(sheet, (ptrdiff_t)row) + col;
            int links = 0;

            for (enum direction side = NORTH; side <= WEST && *cell == '*'; side++) {
                const size_t next_row = row + (size_t)direction_rows(side),
                             next_col = col + (size_t)direction_cols(side);
                const symbol next = next_row < sheet->rows && next_col < sheet->cols
                                        ? sheet_row(sheet, (ptrdiff_t)next_row)[next_col]
                                        : NO_SYMBOL;

                links += next == '*' || is_mark_letter(next);
            }
            if (*cell == '*' && links < 2)
                return false;
        }
    return true;
}

/* Settles the symbols that only their company explains. */
static void read_in_context(struct grid *grid, struct legend *legend, symbol *start)
{
    const struct census *const census = &grid->census;

    /* A lone O is a mark, if there is just one other for it to pair with. */
    if (census->of['O'].count == 1 && legend->kinds['O'] == CELL_FLOOR &&
        count_unexplained(census, legend) == 1)
        legend->kinds['O'] = UNEXPLAINED;
    if (census->of['*'].count > 0 && legend->kinds['*'] == UNEXPLAINED &&
        stars_are_a_path(grid->sheet)) {
        legend->kinds['*'] = CELL_FLOOR;
        source_assume(grid->source, "the stars are a path");
    }
    /* Many cells of 3 beside one 2 are goals, as `convert` writes them. */
    if (census->of['2'].count == 1 && census->of['3'].count > 1 &&
        legend->kinds['2'] == UNEXPLAINED && legend->kinds['3'] == UNEXPLAINED &&
        count_unexplained(census, legend) == census->of['3'].count + 1) {
        *start = '2';
        legend->kinds['3'] = CELL_GOAL;
        source_assume(grid->source, "2 is the start and each 3 a goal");
    }
}

/* With no wall that the rules know, two kinds of floor must be a wall and a floor. */
static bool check_wall_is_plain(const struct grid *grid, const struct legend *legend)
{
    const struct tally *const of = grid->census.of, *const wall = &of[legend->wall];
    struct failure *const failure = grid->source->failure;

    if (grid->source->options->wall != NULL || grid->dialect != NULL)
        return true;
    if (wall->count == 1 && strchr("Xx*", legend->wall) != NULL &&
        of['S'].count + of['s'].count == 1 && count_unexplained(&grid->census, legend) == 1)
        return fail_at(failure, wall->first.line, wall->first.column,
                       "'%s' could be a wall or the goal; say which is wall with --wall",
                       wall->name);
    for (int which = 1; which < SYMBOLS && legend->wall == NO_SYMBOL; which++)
        if (legend->kinds[which] == CELL_FLOOR && of[which].count > 0 && which != legend->floor &&
            legend->floor != NO_SYMBOL)
            return fail_at(failure, of[which].first.line, of[which].first.column,
                           "either '%s' or '%s' could be the wall; say which with --wall",
                           of[which].name, of[legend->floor].name);
    return true;
}

/* The name for --to whose files have these symbols. */
static const char *family_of(const struct grid *grid, const struct legend *legend, symbol start)
{
    const struct tally *const of = grid->census.of;

    if (legend->wall == '#' && start == 'S' && of['G'].count > 0 && grid->separator == PACKED &&
        !grid->is_exact && legend->floor == ' ' && of['.'].count == 0)
        return "grid";
    if (legend->wall == '1' && start == '2' && of['3'].count > 0 && grid->separator == ',')
        return grid->is_exact ? "matrix" : "csv";
    return NULL;
}

bool grid_interpret(struct grid *grid)
{
    struct source *const source = grid->source;
    const struct tally *const of = grid->census.of;
    struct legend legend;
    const struct dialect *const dialect = dialect_choose(grid, &legend);
    symbol start = dialect->start;

    if (grid->dialect == NULL && legend.wall != '#' &&
        (source->options->wall == NULL || legend.wall == NO_SYMBOL))
        source_assume(source, "%s is wall",
                      legend.wall != NO_SYMBOL ? of[legend.wall].name : "nothing");
    if (!grid_trim(grid, &legend) || !check_wall_is_plain(grid, &legend))
        return false;
    if (of[' '].count >= of[legend.floor].count && legend.kinds[' '] == CELL_FLOOR)
        legend.floor = ' ';
    read_in_context(grid, &legend, &start);
    if (!marks_explain(source, &grid->census, &legend, &start, source->options->wall != NULL) ||
        !source_make_maze(source, STYLE_BLOCK))
        return false;
    if (source->reading->assumed[0] == '\0' || legend.wall == '1')
        source->reading->written_as = family_of(grid, &legend, start);
    legend_apply(&legend, start, source->maze);
    return true;
}
