/* What is inferred from a recording, and what may overrule that. inference.h works it out. */
#ifndef MAZEWALK_RUN_INFER_INFERRED_H
#define MAZEWALK_RUN_INFER_INFERRED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "formats/read.h"
#include "maze/maze.h"

#define NO_STEP UINT32_MAX

enum {
    INFERRED_NAME_SIZE = 64,
    INFERRED_TEXT_SIZE = 400,
    MOST_CHOICES = 8,
    MOST_FINDINGS = 6 /* one of each kind */
};

/* What overrules the inference. All zeros overrules nothing. */
struct inference_hints {
    const char *function;     /* --function */
    const char *cell;         /* --cell, as "ROW,COL" */
    const char *grid;         /* --grid */
    const char *maze_file;    /* --maze */
    struct read_options read; /* --wall, --start and --goal, and how to read a maze file */
};

enum search_kind {
    SEARCH_NONE,
    SEARCH_RECURSIVE,
    SEARCH_STACK,
    SEARCH_QUEUE,
    SEARCH_PRIORITY,
    SEARCH_LOOP /* no frontier was found: each cell is a push, and then a pop that visits it */
};

enum search_action {
    SEARCH_PUSH,  /* a call, or an entry into the frontier */
    SEARCH_POP,   /* a return of failure, or an exit from the frontier */
    SEARCH_RETURN /* a return of success, which leaves the cell on the path */
};

/* What the program did with a cell that it had pushed. */
enum search_outcome {
    OUTCOME_WAITING, /* nothing: it was still in the frontier at the end */
    OUTCOME_WENT_ON, /* it was visited, even if it proved a dead end */
    OUTCOME_GOAL,    /* it was visited, and taken for a goal */
    OUTCOME_WALL,    /* this and the rest: it was rejected at once, or skipped */
    OUTCOME_EDGE,
    OUTCOME_MARKED
};

struct search_step {
    uint32_t event;     /* its index in the recording; never less than the last step's */
    uint32_t call;      /* the recording's call: the recursive one, or the one that has the loop */
    uint32_t push;      /* the step that pushed this cell; in a push, itself */
    uint32_t from;      /* the push of the cell that it was reached from, or NO_STEP */
    struct place place; /* it may be a wall, or anywhere off the grid */
    enum search_action action;
    enum search_outcome outcome; /* the same in a push and in its pop or return */
};

/* Causes come before their effects. */
enum finding_kind {
    FINDING_NO_MARK,
    FINDING_IGNORED_RESULT,
    FINDING_OFF_GRID,
    FINDING_THROUGH_WALL,
    FINDING_CRASH,
    FINDING_ENDLESS
};

struct finding {
    enum finding_kind kind;
    const char *file; /* the recording's own string; NULL, with line 0, if no line had run */
    long line;
    uint32_t event;
    uint32_t step; /* how many steps have been taken at that event */
    char why[INFERRED_TEXT_SIZE];
};

/* What may be given as one hint, the likeliest first. */
struct choices {
    char texts[MOST_CHOICES][2 * INFERRED_NAME_SIZE];
    size_t count;
};

struct inference {
    enum search_kind kind;

    /* The program's own names, and the wall's value without quotes. Each is "" if unknown. */
    char function[INFERRED_NAME_SIZE];
    char row[INFERRED_NAME_SIZE], col[INFERRED_NAME_SIZE];
    char grid[INFERRED_NAME_SIZE]; /* "" also when the maze came from a file */
    char frontier[INFERRED_NAME_SIZE];
    char wall[INFERRED_NAME_SIZE];
    struct choices functions, cells, grids, walls;

    /* "" when sure; else what is unsure, and which option would settle it. */
    char doubt[INFERRED_TEXT_SIZE];

    /* "", or how the search fell short, in plain facts. A correct program may have one. */
    char remark[INFERRED_TEXT_SIZE];

    /*
     * There is a maze, with a start, whenever there is a search. With no grid and no file, its
     * floor is the cells that were visited, and `doubt` says so. It may have no goal.
     */
    struct maze maze;
    const char *maze_file; /* the hint or argument that it was read from, or NULL */

    /* A search that crashed or was cut short ends with cells that are never popped. */
    struct search_step *steps;
    size_t step_count;
    bool visits_on_push; /* as in recursion, so that the stack is the path; else on the pop */
    uint64_t calls;      /* of `function` in this search, the first included */
    uint64_t visited;    /* different cells that it went on from, or found a dead end or a goal */
    uint64_t peak;       /* the most cells that were pushed and not yet popped */

    bool succeeded;     /* it reached a cell that it took for a goal */
    struct place *path; /* from the start to the first such cell; NULL if the run shows none */
    size_t path_length;

    struct finding findings[MOST_FINDINGS]; /* also when there is no search: a crash, or no end */
    size_t finding_count;
};

#endif
