/* The questions that a student is asked about what a solver will do, with their answers. */
#ifndef MAZEWALK_EXPLAIN_QUIZ_H
#define MAZEWALK_EXPLAIN_QUIZ_H

#include "explain/narration.h"

enum question_kind {
    QUESTION_NONE,
    QUESTION_WHERE,   /* at a fork: which way? The choices are north, east, south and west */
    QUESTION_RETURNS, /* what will the newest call return? The choices are true and false */
    QUESTION_LEAVES   /* which cell comes off the stack or queue? The choices are some of them */
};

enum {
    MOST_QUIZ_CHOICES = 4
};

struct quiz_choice {
    char text[32];
    cell_id cell;              /* that it stands for, or NO_CELL */
    char reply[SENTENCE_SIZE]; /* to a student who picks it */
};

struct question {
    enum question_kind kind;
    char text[SENTENCE_SIZE];
    struct quiz_choice choices[MOST_QUIZ_CHOICES];
    int choice_count;
    int right;                      /* an index of `choices` */
    char correction[SENTENCE_SIZE]; /* the reply to a cell that is none of the choices */
};

/* A quiz finds the answers by making the run again, ahead of the student. */
struct quiz {
    struct scene next; /* one step ahead */
    struct scene end;  /* as far as the outcome, if the solver makes calls */
};

/* Whether a run's steps can be foreseen at all. */
bool quiz_suits(const struct run_options *options);

/* After a failure there is nothing to close. Closing is harmless on all zeros. */
bool quiz_open(struct quiz *quiz, const struct maze *maze, const struct run_options *options,
               struct failure *failure);
void quiz_close(struct quiz *quiz);

/*
 * Makes the question for a scene of the same run; at most steps its kind is QUESTION_NONE. The
 * scene must not be at an earlier step than the one that was last asked about.
 */
bool quiz_ask(struct quiz *quiz, const struct scene *scene, struct question *question,
              struct failure *failure);

#endif
