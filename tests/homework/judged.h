/* Judges an answer that is given as text. */
#ifndef MAZEWALK_TESTS_HOMEWORK_JUDGED_H
#define MAZEWALK_TESTS_HOMEWORK_JUDGED_H

#include "homework/judge.h"

/* A maze (NULL for the known one), an answer, and a part of what is said of it. */
struct judged {
    const char *maze, *answer, *why;
};

/* Its playback is no longer valid. */
struct verdict judge_text(const struct maze *maze, const char *text,
                          const struct run_options *solver);

void assert_judged(const struct judged *judged, enum grade grade);

#endif
