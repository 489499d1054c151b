/* Judges an answer that is given as text. */
#ifndef MAZEWALK_TESTS_HOMEWORK_MARKED_H
#define MAZEWALK_TESTS_HOMEWORK_MARKED_H

#include "homework/judge.h"

/* A maze (NULL for the known one), an answer, and a part of what is said of it. */
struct marked {
    const char *maze, *answer, *why;
};

/* Its script is no longer valid. */
struct verdict judge_text(const struct maze *maze, const char *text,
                          const struct run_options *solver);

void assert_marked(const struct marked *marked, enum grade grade);

#endif
