/* The questions that a student is asked about what a solver will do next. */
#ifndef MAZEWALK_EXPLAIN_QUIZ_H
#define MAZEWALK_EXPLAIN_QUIZ_H

#include "explain/narration.h"

enum question_kind {
    QUESTION_NONE,
    QUESTION_WHERE,   /* at a fork: which way? */
    QUESTION_RESUMES, /* at a dead end: which call carries on? */
    QUESTION_LEAVES   /* which cell comes off the stack or queue? */
};

struct question {
    enum question_kind kind;
    cell_id answer;
    char text[SENTENCE_SIZE];
};

/* The question, if any, to ask at `before` about the step that has made the scene from it. */
struct question quiz_question(const struct scene *scene, const struct run_state *before);

/* Why a guess is wrong, by the solver's rule. The scene is still at the question. */
void quiz_explain(const struct scene *scene, const struct question *question, cell_id guess,
                  char *text, size_t size);

#endif
