#include "editor/analysis.h"

#include <stdlib.h>

#include "base/clock.h"

enum {
    SLICE = 16384,     /* cells between two looks at the clock */
    LEAST_SLICES = 12, /* enough for every phase of a maze of 10,000 cells */
    JOINS_SHIFT = 4
};

static void begin(struct analysis *analysis, const struct maze *maze)
{
    struct failure unused;

    search_close(&analysis->search);
    free(analysis->next_route);
    *analysis = (struct analysis){.phase = ANALYSIS_SEARCHING,
                                  .solvability = analysis->solvability,
                                  .was_unsolvable = analysis->was_unsolvable,
                                  .route = analysis->route};
    if (!search_open(&analysis->search, maze, maze->start, &unused))
        analysis->phase = ANALYSIS_OUT_OF_MEMORY;
}

static void set_solvability(struct analysis *analysis, enum solvability solvability)
{
    free(analysis->route);
    analysis->route = analysis->next_route;
    analysis->next_route = NULL;
    analysis->solvability = solvability;
    analysis->was_unsolvable = solvability == UNSOLVABLE;
    analysis->phase = ANALYSIS_REACHING;
}

static void search_for_goal(struct analysis *analysis)
{
    struct search *const search = &analysis->search;
    struct failure unused;

    if (!search_advance_to_goal(search, SLICE, &unused)) {
        analysis->phase = ANALYSIS_OUT_OF_MEMORY;
    } else if (search->goal != NO_CELL) {
        analysis->next_route = calloc(maze_bytes(search->maze), 1);
        analysis->at = search->goal;
        analysis->moves = search->goal_distance;
        analysis->phase = analysis->next_route != NULL ? ANALYSIS_TRACING : ANALYSIS_OUT_OF_MEMORY;
    } else if (search_is_over(search)) {
        set_solvability(analysis, UNSOLVABLE);
    }
}

static void trace_route(struct analysis *analysis)
{
    const struct search *const search = &analysis->search;
    const struct maze *const maze = search->maze;
    uint8_t *const route = analysis->next_route;

    route[search->goal] |= CELL_KIND;
    for (int i = 0; i < SLICE && analysis->at != maze->start; i++) {
        const enum direction link = search_link(search, analysis->at);
        const cell_id parent = search_parent(search, analysis->at);

        route[analysis->at] |= way(opposite(link)) << JOINS_SHIFT;
        route[parent] |= way(link) << JOINS_SHIFT | CELL_OPEN;
        route[maze_wall_owner(maze, parent, link)] |= maze_wall_bit(link);
        analysis->at = parent;
    }
    if (analysis->at == maze->start)
        set_solvability(analysis, SOLVABLE);
}

static void reach_the_rest(struct analysis *analysis)
{
    struct failure unused;

    analysis->at = NO_CELL;
    if (!search_advance(&analysis->search, SLICE, &unused))
        analysis->phase = ANALYSIS_OUT_OF_MEMORY;
    else if (search_is_over(&analysis->search))
        analysis->phase = ANALYSIS_COUNTING;
}

/* Whether one can walk round the south-east corner of a cell that has these ways. */
static bool has_open_corner(const struct maze *maze, cell_id cell, unsigned ways)
{
    return (ways & way(EAST)) && (ways & way(SOUTH)) &&
           maze_can_move(maze, maze_next(maze, cell, EAST), SOUTH) &&
           maze_can_move(maze, maze_next(maze, cell, SOUTH), EAST);
}

static void count_cells(struct analysis *analysis)
{
    const struct maze *const maze = analysis->search.maze;
    const cell_id end = (cell_id)MIN(analysis->at + 2 * SLICE, maze_bytes(maze));

    for (cell_id cell = analysis->at; cell < end; cell++) {
        analysis->floor += maze_is_open(maze, cell);
        if (maze_is_goal(maze, cell) && analysis->first_goal == NO_CELL)
            analysis->first_goal = cell;
        if (!search_has_reached(&analysis->search, cell))
            continue;

        const unsigned ways = maze_ways(maze, cell);
        analysis->ways += (uint64_t)ways_count(ways);
        analysis->dead_ends += ways_count(ways) == 1 && !maze_is_end(maze, cell);
        analysis->open_corners += has_open_corner(maze, cell, ways);
    }
    analysis->at = end;
    if (end < maze_bytes(maze))
        return;
    /* A tree has one passage fewer than it has cells; each passage more closes a loop. */
    analysis->reached = analysis->search.visited;
    analysis->loops = analysis->ways / 2 + 1 - analysis->reached;
    analysis->phase = ANALYSIS_DONE;
}

static void run_slice(struct analysis *analysis, const struct maze *maze)
{
    if (analysis->phase == ANALYSIS_STALE)
        begin(analysis, maze);
    else if (analysis->phase == ANALYSIS_SEARCHING)
        search_for_goal(analysis);
    else if (analysis->phase == ANALYSIS_TRACING)
        trace_route(analysis);
    else if (analysis->phase == ANALYSIS_REACHING)
        reach_the_rest(analysis);
    else
        count_cells(analysis);
}

void analysis_run(struct analysis *analysis, const struct maze *maze, int64_t deadline)
{
    for (int slices = 0; analysis_is_busy(analysis); slices++) {
        if (slices >= LEAST_SLICES && clock_now() >= deadline)
            return;
        run_slice(analysis, maze);
    }
}

void analysis_decide(struct analysis *analysis, const struct maze *maze)
{
    while (analysis->solvability == SOLVABILITY_UNKNOWN && analysis_is_busy(analysis))
        run_slice(analysis, maze);
}

static bool route_survives(const uint8_t *route, struct operation operation)
{
    if (!operation_is_flip(operation))
        return operation.code == OPERATION_STROKE || operation.code == OPERATION_EDGE_GOAL;
    route += operation.code;
    for (uint32_t flips = operation.value; flips != 0; flips >>= FLIP_BITS)
        if (*route++ & flips & CELL_MAZE_BITS)
            return false;
    return true;
}

bool analysis_route_survives(const struct analysis *analysis, struct change change)
{
    bool survives = analysis->solvability == SOLVABLE;

    for (size_t i = 0; i < change.count && survives; i++)
        survives = route_survives(analysis->route, change_operation(change, i));
    return survives;
}

void analysis_note_change(struct analysis *analysis, struct change change)
{
    if (!analysis_route_survives(analysis, change))
        analysis->solvability = SOLVABILITY_UNKNOWN;
    analysis->phase = ANALYSIS_STALE;
}

void analysis_free(struct analysis *analysis)
{
    search_close(&analysis->search);
    free(analysis->route);
    free(analysis->next_route);
    *analysis = (struct analysis){0};
}

static bool is_current(const struct analysis *analysis, enum analysis_phase since)
{
    return analysis->phase >= since && analysis->phase != ANALYSIS_OUT_OF_MEMORY;
}

bool analysis_has_reached(const struct analysis *analysis, cell_id cell)
{
    return is_current(analysis, ANALYSIS_SEARCHING) && search_has_reached(&analysis->search, cell);
}

unsigned analysis_path_joins(const struct analysis *analysis, cell_id cell)
{
    if (!is_current(analysis, ANALYSIS_REACHING) || analysis->solvability != SOLVABLE)
        return 0;
    return analysis->route[cell] >> JOINS_SHIFT;
}
