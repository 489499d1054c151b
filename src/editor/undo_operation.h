/* The reversible operations in which edits are stored, for undo and in recovery files. */
#ifndef MAZEWALK_EDITOR_UNDO_OPERATION_H
#define MAZEWALK_EDITOR_UNDO_OPERATION_H

#include "maze/maze.h"

enum {
    FLIP_CELLS = 8, /* in one flip operation */
    FLIP_BITS = 4   /* for each of those cells */
};

/*
 * A code below these is a flip: the code is a cell, and `value` has the bits to invert in it and in
 * the cells after it. Recovery files hold these numbers, so they must never change.
 */
enum operation_code {
    OPERATION_STROKE = 1 << 30, /* does nothing: a stroke begins here */
    OPERATION_START,            /* flips the bits of `value` in the start */
    OPERATION_EDGE_GOAL,        /* flips that flag */
    OPERATION_STYLE,            /* changes to the other style */
    OPERATION_GROW /* plus a side: adds `value` lines of zeros there or, if negative, drops them */
};

struct operation {
    uint32_t code, value;
};

/* A sequence of operations, to be applied forward or undone. */
struct change {
    const struct operation *operations;
    size_t count;
    bool backward;
};

struct operation operation_grow(enum direction side, int lines);

/* Whether an operation from a file that may be damaged stays inside the maze. */
bool operation_fits(const struct maze *maze, struct operation operation);

/* Fails, changing nothing, if there is no memory to grow. A maze that shrinks keeps its memory. */
bool operation_apply(struct maze *maze, struct operation operation);

/* The operation to apply at this index, from 0: for a backward change, an inverse from the end. */
struct operation change_operation(struct change change, size_t index);

/* Applies all of the operations or, if memory runs out, none. */
bool change_apply(struct maze *maze, struct change change);

static inline bool operation_is_flip(struct operation operation)
{
    return operation.code < OPERATION_STROKE;
}

#endif
