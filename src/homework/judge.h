/* Marks an answer. */
#ifndef MAZEWALK_HOMEWORK_JUDGE_H
#define MAZEWALK_HOMEWORK_JUDGE_H

#include "homework/playback.h"

/* What was asked of the class. */
struct assignment {
    const struct maze *maze;
    struct maze_facts facts;
    bool wants_shortest;
    const struct run_options *solver; /* whose trace is wanted, or NULL for any legal one */
};

enum grade {
    GRADE_RIGHT,
    GRADE_WRONG,
    GRADE_GARBLED /* no answer was found, or it could not be read to its end */
};

/* On the first part that is wrong, or else on the first. */
struct verdict {
    enum grade grade;
    int64_t moves; /* of the path that it gives, or -1 */
    uint64_t step; /* the first wrong one, from 1: a path's move or a trace's event; or 0 */
    char why[2 * SENTENCE_SIZE];

    /* To show that part: the playback is the options' input. With no part there is no algorithm. */
    struct run_options options;
    struct playback playback;
};

/* Solves the maze, once for all its answers. Asks for any legal path. */
bool assignment_set(struct assignment *assignment, const struct maze *maze,
                    struct failure *failure);

/* Fails only for lack of memory. */
bool judge_answer(struct verdict *verdict, const struct assignment *assignment,
                  const struct answer *answer, struct failure *failure);

#endif
