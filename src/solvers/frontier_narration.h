/* Tells the steps of the solvers that keep a frontier: a stack or queue of cells that wait. */
#ifndef MAZEWALK_SOLVERS_FRONTIER_NARRATION_H
#define MAZEWALK_SOLVERS_FRONTIER_NARRATION_H

#include "explain/narration.h"

/* The lines of their code, from top to bottom. No solver has them all. */
enum frontier_line {
    LINE_BEGIN = 1,
    LINE_WHILE,
    LINE_POP,
    LINE_IF_MARKED,
    LINE_SKIP,
    LINE_MARK,
    LINE_IF_GOAL,
    LINE_BUILD_PATH,
    LINE_FOR,
    LINE_NEIGHBOUR,
    LINE_CAN_MOVE,
    LINE_MARK_NEIGHBOUR,
    LINE_PARENT,
    LINE_PUSH,
    LINE_NO_PATH
};

/* How one solver's narration differs from another's. */
struct frontier_words {
    const char *list;   /* "stack" */
    const char *choice; /* "the newest entry" */
    const char *place;  /* "on top of the stack" */
    bool marks_on_push;
};

void frontier_narrate(const struct scene *scene, struct narration *narration,
                      const struct frontier_words *words);

#endif
