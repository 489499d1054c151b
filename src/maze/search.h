/*
 * Breadth-first search as a utility: distances, shortest paths, what can be reached, and the
 * farthest cell. It visits cells in the same order as the solver that a class watches
 * (solvers/bfs.c), trying north, east, south and west. It takes a byte a cell, and its queue.
 *
 * A cell is "reached" when it joins the queue, and "visited" when it leaves.
 */
#ifndef MAZEWALK_MAZE_SEARCH_H
#define MAZEWALK_MAZE_SEARCH_H

#include "maze/maze.h"

/* As a number of cells to visit: as many as it takes. */
#define SEARCH_UNLIMITED SIZE_MAX

/* A cell's mark is zero until it is reached. Then it is this bit, plus the move that led there. */
enum {
    SEARCH_REACHED = DIRECTIONS
};

/* A circular queue. `head` and `tail` only grow, and are used modulo the capacity. */
struct cell_queue {
    cell_id *cells;
    size_t capacity; /* a power of two */
    size_t head, tail;
};

struct search {
    const struct maze *maze; /* borrowed */

    /*
     * Optional, set after search_open: a rule of movement to use instead of maze_ways. It is asked
     * only about neighbours not yet reached, and must refuse the margin.
     */
    bool (*can_move)(void *context, cell_id from, enum direction direction);
    void *context;

    size_t visited;    /* how many cells */
    cell_id here;      /* the latest of them; once the search is over, a farthest cell */
    uint32_t distance; /* the fewest moves to `here` */
    cell_id goal;      /* the first goal visited, so a nearest one; or NO_CELL */
    uint32_t goal_distance;

    uint8_t *marks; /* laid out as the maze's cells are */
    struct cell_queue queue;
    size_t level_end; /* the place in the queue of the first cell farther away than `here` */
};

/* Begins a search from a cell, or with NO_CELL from none yet. On failure it leaves all zeros. */
bool search_open(struct search *search, const struct maze *maze, cell_id source,
                 struct failure *failure);

/* Before the first visit: adds another cell at distance 0, unless it is one already. */
bool search_add_source(struct search *search, cell_id source, struct failure *failure);

/* Harmless on a search that is all zeros, which is also what it leaves. */
void search_close(struct search *search);

/* Visits up to `cells` more cells, goals or not. Fails only for lack of memory. */
bool search_advance(struct search *search, size_t cells, struct failure *failure);

/* The same, but it goes no further than the nearest goal. */
bool search_advance_to_goal(struct search *search, size_t cells, struct failure *failure);

/* Whether every cell that can be reached has been visited. */
static inline bool search_is_over(const struct search *search)
{
    return search->queue.head == search->queue.tail;
}

static inline bool search_has_reached(const struct search *search, cell_id cell)
{
    return search->marks[cell] != 0;
}

/* The last move of a shortest path to a reached cell that is not a source. */
static inline enum direction search_link(const struct search *search, cell_id cell)
{
    return search->marks[cell] % DIRECTIONS;
}

/* The cell that this move is made from. */
static inline cell_id search_parent(const struct search *search, cell_id cell)
{
    return maze_next(search->maze, cell, opposite(search_link(search, cell)));
}

#endif
