#include "ui/look.h"

#include "engine/algorithm.h"

enum ink role_ink(enum role role)
{
    static const enum ink inks[ROLES] = {
        [ROLE_NONE] = INK_FLOOR,      [ROLE_VISITED] = INK_VISITED, [ROLE_DEAD] = INK_DEAD,
        [ROLE_WAITING] = INK_WAITING, [ROLE_TRAIL] = INK_TRAIL,     [ROLE_PATH] = INK_PATH,
    };
    return inks[role];
}

wchar_t role_symbol(enum role role, unsigned joins)
{
    if (!theme_has_unicode())
        return L" .x?o*"[role];
    if (role >= ROLE_TRAIL)
        return canvas_line(joins, role == ROLE_PATH ? LINE_DOUBLE : LINE_HEAVY);
    return L" ·×○"[role];
}

static struct look plain_look(enum ink paper)
{
    return (struct look){.paper = paper, .number = -1};
}

static bool shows_here(const struct scene *scene)
{
    return scene != NULL && scene->now.steps > 0 && scene->now.outcome != OUTCOME_SOLVED &&
           scene->now.outcome != OUTCOME_NO_PATH && scene->now.outcome != OUTCOME_BUILT;
}

static wchar_t here_symbol(const struct scene *scene)
{
    if (scene_algorithm(scene)->traits & TRAIT_WALKS)
        return glyph(L"▲▶▼◀"[scene->now.heading], "^>v<"[scene->now.heading]);
    return glyph(L'●', '@');
}

/* Once a search is under way, only the cells that it has reached are coloured. */
static void add_number(const struct exhibit *exhibit, cell_id cell, struct look *look)
{
    const struct scene *const scene = exhibit->scene;
    const struct numbering *const numbering = exhibit->numbering;
    const int64_t number = numbering_number(numbering, cell);
    const int64_t highest =
        numbering->kind == NUMBERING_DEPTH ? numbering->highest : (int64_t)scene->now.visited;
    const bool is_reached = scene_state(scene, cell) != STATE_UNSEEN;

    if (number < 0 || number > highest || (!is_reached && !exhibit->numbers_all))
        return;
    look->number = number;
    if (look->role < ROLE_WAITING && (is_reached || scene->now.steps == 0))
        look->paper = INK_HEAT + (int)(number * HEAT_LEVELS / (highest + 1));
}

/* Whether the line of code that is running looks from `here` at this cell. */
static bool is_looked_at(const struct exhibit *exhibit, cell_id cell)
{
    for (enum direction side = NORTH; side <= WEST && exhibit->looks != 0; side++)
        if ((exhibit->looks & way(side)) &&
            scene_next(exhibit->scene, exhibit->scene->now.here, side) == cell)
            return !maze_has_wall(exhibit->maze, cell, opposite(side));
    return false;
}

static void light(struct look *look, enum ink paper)
{
    if (look->paper == INK_WALL)
        look->symbol = L'#';
    else if (look->symbol == 0 && paper == INK_LIT && !theme_has_colour())
        look->symbol = glyph(L'◆', '!');
    look->paper = paper;
    look->stands_out = true;
}

static struct look look_of_cell(const struct exhibit *exhibit, cell_id cell)
{
    static const enum ink papers[] = {INK_DEFAULT, INK_FLOOR, INK_WALL, INK_GOAL};
    const struct maze *const maze = exhibit->maze;
    const struct scene *const scene = exhibit->scene;
    struct look look = plain_look(papers[maze_kind(maze, cell)]);

    if (scene != NULL && scene_state(scene, cell) != STATE_UNSEEN) {
        look.role = scene_role(scene, cell);
        look.joins = scene_joins(scene, cell);
        if (look.role != ROLE_NONE)
            look.paper = role_ink(look.role);
    }
    if (scene != NULL && exhibit->numbering != NULL)
        add_number(exhibit, cell, &look);
    if (maze_is_goal(maze, cell) || cell == maze->start) {
        look.symbol = cell == maze->start ? L'S' : L'G';
        look.paper = cell == maze->start ? INK_START : INK_GOAL;
    }
    if (shows_here(scene) && cell == scene->now.here) {
        look.symbol = look.symbol != 0 || look.number >= 0 ? look.symbol : here_symbol(scene);
        light(&look, INK_HERE);
    }
    if (cell == exhibit->lit || (scene != NULL && is_looked_at(exhibit, cell)))
        light(&look, INK_LIT);
    if (cell == exhibit->cursor)
        light(&look, INK_CURSOR);
    return look;
}

/* The spot between `cell`, which may be in the margin, and its neighbour to the east or south. */
static struct look look_of_side(const struct exhibit *exhibit, cell_id cell, enum direction side)
{
    const struct maze *const maze = exhibit->maze;
    const struct scene *const scene = exhibit->scene;
    const cell_id next = maze_next(maze, cell, side);
    struct look look = plain_look(INK_FLOOR);

    if (!maze_is_open(maze, cell) && !maze_is_open(maze, next))
        return plain_look(INK_DEFAULT);
    if (maze_has_wall(maze, cell, side)) {
        look.paper = INK_WALL;
    } else if (scene != NULL && maze_is_open(maze, cell) && maze_is_open(maze, next)) {
        const enum role role = MIN(scene_role(scene, cell), scene_role(scene, next));

        if (scene_joins(scene, cell) & way(side)) {
            look.role = role;
            look.joins = way(side) | way(opposite(side));
        }
        if (look.joins != 0 || (role < ROLE_WAITING && exhibit->numbering == NULL))
            look.paper = role_ink(role);
    }
    if (scene != NULL && ((cell == scene->now.here && (exhibit->looks & way(side))) ||
                          (next == scene->now.here && (exhibit->looks & way(opposite(side))))))
        light(&look, INK_LIT);
    return look;
}

static struct look look_of_post(const struct maze *maze, struct place spot)
{
    const cell_id north_west = spot_cell(maze, spot),
                  south_west = maze_next(maze, north_west, SOUTH);

    if (!maze_is_open(maze, north_west) && !maze_is_open(maze, north_west + 1) &&
        !maze_is_open(maze, south_west) && !maze_is_open(maze, south_west + 1))
        return plain_look(INK_DEFAULT);
    return plain_look(spot_kind(maze, spot) == CELL_ROCK ? INK_WALL : INK_FLOOR);
}

struct look look_of_spot(const struct exhibit *exhibit, struct place spot)
{
    const cell_id cell = spot_cell(exhibit->maze, spot);
    const enum spot_part part = spot_part(exhibit->maze, spot);
    struct look look = part == SPOT_CELL   ? look_of_cell(exhibit, cell)
                       : part == SPOT_SIDE ? look_of_side(exhibit, cell, spot_side(spot))
                                           : look_of_post(exhibit->maze, spot);

    if (exhibit->decorate != NULL)
        exhibit->decorate(exhibit->context, spot, &look);
    return look;
}
