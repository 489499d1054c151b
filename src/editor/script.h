/* The operations that every edit comes down to. Each can be played backward. */
#ifndef MAZEWALK_EDITOR_SCRIPT_H
#define MAZEWALK_EDITOR_SCRIPT_H

#include "maze/maze.h"

enum {
    FLIP_CELLS = 8, /* to an operation */
    FLIP_BITS = 4   /* to a cell */
};

/* A code below these is a cell: `value` has the bits to flip in it and in the cells after it. */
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

struct script {
    const struct operation *operations;
    size_t count;
    bool backward;
};

struct operation operation_grow(enum direction side, int lines);

/* Whether an operation from a file that may be damaged stays inside the maze. */
bool operation_fits(const struct maze *maze, struct operation operation);

/* Fails, changing nothing, if there is no memory to grow. A maze that shrinks keeps its memory. */
bool operation_play(struct maze *maze, struct operation operation);

/* The operation to play in this turn, from 0. */
struct operation script_operation(struct script script, size_t turn);

/* Plays all of it or, if memory runs out, none. */
bool script_play(struct maze *maze, struct script script);

static inline bool operation_is_flip(struct operation operation)
{
    return operation.code < OPERATION_STROKE;
}

#endif
