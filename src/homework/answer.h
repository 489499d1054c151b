/*
 * What a student's program printed, reduced to steps. One output may give its answer in several
 * ways, say a trace and then a list of cells; each is a part, and all of them must be right.
 */
#ifndef MAZEWALK_HOMEWORK_ANSWER_H
#define MAZEWALK_HOMEWORK_ANSWER_H

#include <stdio.h>

#include "maze/maze.h"

enum {
    ANSWER_MOST_STEPS = 2000000, /* and lines, with so many more for each cell of the maze */
    ANSWER_STEPS_PER_CELL = 8,
    ANY_ROW = INT32_MIN /* in a pop that names no cell */
};

enum step_kind {
    STEP_CELL,
    STEP_MOVE,
    STEP_PUSH,
    STEP_POP, /* or a return */
    STEP_OWN  /* an event that only one of our solvers makes */
};

struct answer_step {
    enum step_kind kind;
    struct place place; /* as printed, so it may be anywhere; for a move, the rows and columns */
};

enum answer_form {
    FORM_TRACE,
    FORM_CELLS,
    FORM_MOVES,
    FORM_DRAWING, /* its steps are moves along the marks */
    FORM_NO_PATH
};

struct answer_part {
    enum answer_form form;
    size_t first, count; /* among the answer's steps */
};

struct answer {
    struct answer_step *steps;
    size_t step_count, step_capacity, most_steps;
    struct answer_part *parts; /* a trace is the first */
    size_t part_count, part_capacity, most_parts;

    bool denies_path;   /* it says that there is none */
    bool gives_up;      /* it says that its solver ended with neither a path nor a proof */
    bool is_our_trace;  /* its events have the fields that `trace` prints */
    size_t drawn_moves; /* as many as the drawing's marks make */
    char drawing_flaw[160];
    struct failure stop; /* why it could not be read to its end; the cause is "" if it could */
};

/*
 * Fails only if the stream cannot be read at all, or for lack of memory, and then leaves nothing to
 * free. Text in which no answer is found gives no parts.
 */
bool answer_read(struct answer *answer, FILE *in, const struct maze *maze, struct failure *failure);

/* The same from a path, where "-" is standard input. */
bool answer_load(struct answer *answer, const char *path, const struct maze *maze,
                 struct failure *failure);

void answer_free(struct answer *answer);

static inline bool answer_is_cut(const struct answer *answer)
{
    return answer->stop.cause[0] != '\0';
}

/* For the readers of each form. Past a limit these add nothing, and set `stop`. */
bool answer_add_step(struct answer *answer, enum step_kind kind, struct place place,
                     struct failure *failure);
bool answer_add_move(struct answer *answer, enum direction direction, struct failure *failure);

/* Makes a part of the steps from `first` on. */
bool answer_add_part(struct answer *answer, enum answer_form form, size_t first,
                     struct failure *failure);

#endif
