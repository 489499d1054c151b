/*
 * Marks have no order, and a path may run alongside itself, so to recover it would be to find a
 * Hamiltonian path. Instead the marks are held to what is true of every path: they hang together,
 * have no dead end, force no cell to have three neighbours, and alternate as on a chessboard.
 */
#include "homework/marking.h"

#include <stdio.h>
#include <string.h>

#include "engine/path.h"
#include "solvers/solvers.h"

/* The cells that bear one symbol. */
struct marks {
    const struct copy *copy;
    uint8_t floor;
    struct maze maze; /* open only on those cells and the start; it has no goal */
    size_t count;
    struct scene search; /* of that maze, breadth first */
    cell_id last;        /* the furthest that is next to a goal, or else the furthest of all */
    char flaw[sizeof((struct answer *)NULL)->drawing_flaw];
};

/* The ways from a cell to goals. A goal that is drawn as bare floor has not been reached. */
static unsigned ways_to_goals(const struct marks *marks, cell_id cell)
{
    const struct maze *const maze = marks->copy->maze;
    unsigned ways = maze_ways(maze, cell);

    for (enum direction side = NORTH; side <= WEST; side++) {
        const cell_id next = maze_next(maze, cell, side);
        const uint8_t symbol = marks->copy->symbols[next];

        if (!maze_is_goal(maze, next) || symbol == ' ' || symbol == marks->floor)
            ways &= ~way(side);
    }
    return ways;
}

/* On a path each cell has two links, if the way in to the start and out to the goal count. */
static int possible_links(const struct marks *marks, cell_id cell)
{
    return ways_count(maze_ways(&marks->maze, cell)) + (cell == marks->maze.start) +
           (ways_to_goals(marks, cell) != 0);
}

static int forced_links(const struct marks *marks, cell_id cell)
{
    int links = cell == marks->maze.start;

    for (enum direction side = NORTH; side <= WEST; side++)
        links += maze_can_move(&marks->maze, cell, side) &&
                 possible_links(marks, maze_next(&marks->maze, cell, side)) == 2;
    return links;
}

static bool is_odd(const struct maze *maze, cell_id cell)
{
    const struct place place = maze_place(maze, cell), start = maze_place(maze, maze->start);

    return (place.row + place.col + start.row + start.col) % 2 == 1;
}

static bool blame(struct marks *marks, const char *before, cell_id cell, const char *after)
{
    snprintf(marks->flaw, sizeof marks->flaw, "%s %s%s", before, cell_name(&marks->maze, cell).text,
             after);
    return false;
}

static bool cell_fits_a_path(struct marks *marks, cell_id cell, size_t *forced_ends)
{
    const int links = possible_links(marks, cell);

    if (scene_state(&marks->search, cell) == STATE_UNSEEN)
        return blame(marks, "the mark at", cell, " is not joined to the path");
    *forced_ends += links == 2 && ways_to_goals(marks, cell) != 0;
    if (links < 2 || *forced_ends > 1)
        return blame(marks, "the marks branch off to a dead end at", cell, "");
    return links == 2 || forced_links(marks, cell) <= 2 ||
           blame(marks, "the marks branch at", cell, ", so they are not one path");
}

static bool form_a_path(struct marks *marks)
{
    const size_t bytes = maze_bytes(&marks->maze);
    size_t odd = 0, forced_ends = 0;
    bool has_end = false;

    if (ways_to_goals(marks, marks->last) == 0)
        return marks->count == 1
                   ? blame(marks, "the drawing marks no path from the start,", marks->last, "")
                   : blame(marks, "the marks stop at", marks->last, ", short of a goal");
    for (cell_id cell = 0; cell < bytes; cell++) {
        if (!maze_is_open(&marks->maze, cell))
            continue;
        if (!cell_fits_a_path(marks, cell, &forced_ends))
            return false;
        odd += is_odd(&marks->maze, cell);
        has_end |= ways_to_goals(marks, cell) != 0 &&
                   is_odd(&marks->maze, cell) == (marks->count % 2 == 0);
    }
    return (has_end && odd == marks->count / 2) ||
           blame(marks, "no one path from", marks->maze.start, " covers all the marks");
}

static bool marks_open(struct marks *marks, uint8_t symbol, struct failure *failure)
{
    const struct maze *const maze = marks->copy->maze;
    const size_t bytes = maze_bytes(maze);

    if (!maze_copy(&marks->maze, maze, failure))
        return false;
    for (cell_id cell = 0; cell < bytes; cell++) {
        const bool is_marked = cell == maze->start || (maze_kind(maze, cell) == CELL_FLOOR &&
                                                       marks->copy->symbols[cell] == symbol);

        if (maze_is_open(maze, cell))
            maze_set_kind(&marks->maze, cell, is_marked ? CELL_FLOOR : CELL_OUTSIDE);
        marks->count += is_marked;
    }
    if (!scene_open(&marks->search, &marks->maze, &(struct run_options){.algorithm = &bfs_solver},
                    failure))
        return false;
    while (!scene_is_over(&marks->search)) {
        if (!scene_advance(&marks->search, marks->search.now.steps + 1, failure))
            return false;
        if (ways_to_goals(marks, marks->search.now.here) != 0)
            marks->last = marks->search.now.here;
    }
    if (marks->last == NO_CELL)
        marks->last = marks->search.now.here;
    return true;
}

static bool add_moves(struct answer *answer, const struct marks *marks, struct failure *failure)
{
    const unsigned last_ways = ways_to_goals(marks, marks->last);
    struct path path = {0};
    bool ok = path_trace(&path, &marks->search, marks->last, failure);

    for (size_t i = 0; ok && i < path.moves; i++)
        ok = answer_add_move(answer, path_move(&path, i), failure);
    path_free(&path);
    answer->drawn_moves = marks->count;
    memcpy(answer->drawing_flaw, marks->flaw, sizeof marks->flaw);
    return ok && (last_ways == 0 || answer_add_move(answer, ways_first(last_ways), failure));
}

/* Takes the symbol's cells as the answer if they are a path, or if `insists`. */
static bool try_symbol(struct answer *answer, struct marks marks, uint8_t symbol, bool insists,
                       bool *is_path, struct failure *failure)
{
    bool ok = marks_open(&marks, symbol, failure);

    *is_path = ok && form_a_path(&marks);
    if (ok && (*is_path || insists))
        ok = add_moves(answer, &marks, failure);
    scene_close(&marks.search);
    maze_free(&marks.maze);
    return ok;
}

/* The symbol of bare floor, or 0 if every cell may be marked. */
static uint8_t find_floor(const struct copy *copy)
{
    bool present[COPY_SYMBOLS];
    const bool is_alone = copy_list_symbols(copy, present) <= 1;

    if (copy->is_matrix)
        return '0';
    for (const char *floor = COPY_FLOORS; *floor != '\0'; floor++)
        if (present[(uint8_t)*floor])
            return is_alone && strchr("1.O", *floor) != NULL ? 0 : (uint8_t)*floor;
    return 0;
}

/* Dots and crosses often stand for cells that were only tried. */
static int likelihood(uint8_t symbol)
{
    return symbol == '*' ? 3 : symbol == '.' ? 0 : strchr("xX-", symbol) != NULL ? 1 : 2;
}

/* The marks next to the start, the likeliest to be the path's first. The list ends with 0. */
static void list_candidates(const struct marks *marks, uint8_t candidates[DIRECTIONS + 1])
{
    const struct maze *const maze = marks->copy->maze;
    size_t count = 0;

    for (enum direction side = NORTH; side <= WEST; side++) {
        const cell_id next = maze_next(maze, maze->start, side);
        const uint8_t symbol = marks->copy->symbols[next];
        size_t place = count;

        if (!maze_can_move(maze, maze->start, side) || maze_is_goal(maze, next) ||
            symbol == marks->floor || memchr(candidates, symbol, count) != NULL)
            continue;
        for (count++; place > 0 && likelihood(candidates[place - 1]) < likelihood(symbol); place--)
            candidates[place] = candidates[place - 1];
        candidates[place] = symbol;
    }
}

/* The first cell that cannot be as it is drawn, or NO_CELL. */
static cell_id find_misfit(const struct copy *copy)
{
    const size_t bytes = copy->is_matrix ? maze_bytes(copy->maze) : 0;

    if (copy->kind == COPY_UNLIKE)
        return copy->misfit;
    for (cell_id cell = 0; cell < bytes; cell++)
        if (copy->symbols[cell] == '1' && !maze_is_open(copy->maze, cell))
            return cell;
    return NO_CELL;
}

static bool is_of_this_maze(struct answer *answer, const struct copy *copy)
{
    const struct maze *const maze = copy->maze;
    const cell_id misfit = find_misfit(copy);
    char *const flaw = answer->drawing_flaw;

    if (misfit != NO_CELL)
        snprintf(flaw, sizeof answer->drawing_flaw, "the drawing differs from the maze at %s: %s",
                 cell_name(maze, misfit).text,
                 maze->style == STYLE_THIN    ? "a wall there is added, gone or crossed"
                 : maze_is_open(maze, misfit) ? "it has a wall there"
                                              : "the wall there is gone or marked");
    else if (copy->kind == COPY_UNLIKE)
        snprintf(flaw, sizeof answer->drawing_flaw,
                 "the drawing differs from the maze, which has %d rows and %d columns", maze->rows,
                 maze->cols);
    return flaw[0] == '\0';
}

bool marking_read(struct answer *answer, const struct copy *copy, struct failure *failure)
{
    uint8_t candidates[DIRECTIONS + 1] = {0};
    bool is_path = false;

    if (!is_of_this_maze(answer, copy) || maze_is_goal(copy->maze, copy->maze->start))
        return true;

    const struct marks marks = {.copy = copy, .floor = find_floor(copy)};
    list_candidates(&marks, candidates);
    for (const uint8_t *symbol = candidates; *symbol != 0 && !is_path; symbol++)
        if (!try_symbol(answer, marks, *symbol, false, &is_path, failure))
            return false;
    /* A path of one move needs no mark. */
    if (!is_path && candidates[0] == '.' && !try_symbol(answer, marks, 0, false, &is_path, failure))
        return false;
    return is_path || try_symbol(answer, marks, candidates[0], true, &is_path, failure);
}
