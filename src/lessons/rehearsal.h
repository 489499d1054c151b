/* Runs a lesson's solvers ahead of the class, to find its moments and to test what it claims. */
#ifndef MAZEWALK_LESSONS_REHEARSAL_H
#define MAZEWALK_LESSONS_REHEARSAL_H

#include "engine/scene.h"
#include "lessons/lesson.h"

#define LESSON_BLANKS " \t"

/* All zeros has no runs yet. */
struct rehearsal {
    struct scene scenes[LESSON_MOST_RUNS];
    int count;
    uint64_t step;  /* all the scenes are at it, or have ended before it */
    uint64_t spent; /* steps of the earlier acts */
};

/* Ends the runs that there were, and puts these at step 0. */
bool rehearsal_begin(struct rehearsal *rehearsal, const struct maze *maze,
                     const struct lesson_setup *setup, struct failure *failure);
void rehearsal_end(struct rehearsal *rehearsal);

/* Goes on to a moment such as "push 2,3" or "end of bfs". */
bool rehearsal_seek(struct rehearsal *rehearsal, const char *moment, struct failure *failure);

/* The run with this solver's name or this number from 1; "" is the first. NULL on failure. */
struct scene *rehearsal_find_run(struct rehearsal *rehearsal, const char *name,
                                 struct failure *failure);

/* Fails unless each of a list such as "depth 5, here 2,3" is true of the scene. */
bool claims_hold(const struct scene *scene, const char *claims, struct failure *failure);

/* If the text begins with this word, in any case, returns what follows it and its blanks. */
const char *after_word(const char *text, const char *word);

#endif
