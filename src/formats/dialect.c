/* What the symbols of a grid mean. */
#include <string.h>

#include "base/text.h"
#include "formats/fields.h"
#include "formats/grid.h"
#include "formats/marks.h"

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
        (given != NULL && (which == '0' || which == '1')))
        return CELL_FLOOR;
    return census_is_among(census, which, dialect->goals) ? CELL_GOAL : UNEXPLAINED;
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
    legend->kinds[NO_SYMBOL] = legend->kinds[' '];
    return dialect;
}

/* A lone O among other floor is a mark, if there is just one other for it to pair with. */
static void free_lone_letter(const struct census *census, struct legend *legend)
{
    size_t marks = 0;

    for (int which = 1; which < SYMBOLS; which++)
        marks += legend->kinds[which] == UNEXPLAINED ? census->of[which].count : 0;
    if (marks == 1 && census->of['O'].count == 1 && legend->kinds['O'] == CELL_FLOOR)
        legend->kinds['O'] = UNEXPLAINED;
}

/* Many cells of 3 beside one 2 are goals, as `convert` writes them. */
static void take_numbered_goals(const struct census *census, struct legend *legend, symbol *start)
{
    if (census->of['2'].count == 1 && census->of['3'].count != 1 &&
        legend->kinds['2'] == UNEXPLAINED && legend->kinds['3'] == UNEXPLAINED &&
        legend->kinds['0'] != UNEXPLAINED) {
        size_t others = 0;
        for (int which = 1; which < SYMBOLS; which++)
            others +=
                which != '3' && legend->kinds[which] == UNEXPLAINED && census->of[which].count;
        if (others == 1) {
            *start = '2';
            legend->kinds['3'] = CELL_GOAL;
        }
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
        of['S'].count + of['s'].count == 1) {
        bool has_goal = false;
        for (int which = 1; which < SYMBOLS; which++)
            has_goal |= legend->kinds[which] == UNEXPLAINED && of[which].count > 0 &&
                        which != 'S' && which != 's';
        if (!has_goal)
            return fail_at(failure, wall->first.line, wall->first.column,
                           "'%s' could be a wall or the goal; say which is wall with --wall",
                           wall->name);
    }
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

static void translate(struct maze *maze, const struct legend *legend, symbol start)
{
    const uint8_t *const found =
        start == NO_SYMBOL ? NULL : memchr(maze->cells, start, maze_bytes(maze));

    if (found != NULL)
        maze->start = (cell_id)(found - maze->cells);
    for (int row = 0; row < maze->rows; row++)
        legend_translate(legend, &maze->cells[maze_cell(maze, row, 0)], (size_t)maze->cols,
                         &maze->goals);
}

bool grid_interpret(struct grid *grid)
{
    struct source *const source = grid->source;
    const struct tally *const of = grid->census.of;
    struct legend legend;
    const struct dialect *const dialect = dialect_choose(grid, &legend);
    symbol start = dialect->start;

    if (source->options->wall == NULL && grid->dialect == NULL && legend.wall != '#')
        source_assume(source, "%s is wall",
                      legend.wall != NO_SYMBOL ? of[legend.wall].name : "nothing");
    if (!grid_trim(grid, &legend) || !check_wall_is_plain(grid, &legend))
        return false;
    if (of[' '].count >= of[legend.floor].count && legend.kinds[' '] == CELL_FLOOR)
        legend.floor = ' ';
    free_lone_letter(&grid->census, &legend);
    take_numbered_goals(&grid->census, &legend, &start);
    if (start == '2' && !source->options->has_start)
        source_assume(source, "2 is the start%s", of['3'].count > 0 ? " and 3 a goal" : "");
    if (!marks_explain(source, &grid->census, &legend, &start, source->options->wall != NULL) ||
        !sheet_to_maze(&grid->sheet, source->maze, source->failure))
        return false;
    if (source->reading->assumed[0] == '\0' || legend.wall == '1')
        source->reading->written_as = family_of(grid, &legend, start);
    translate(source->maze, &legend, start);
    return true;
}
