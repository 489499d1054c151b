/* A caption that stops on a line of code, between one step and the next. */
#ifndef MAZEWALK_LESSONS_CODE_STOP_H
#define MAZEWALK_LESSONS_CODE_STOP_H

#include "lessons/dry_run.h"

/*
 * Runs on until a line that contains `text` next runs in this language's code, and notes where that
 * is in every language.
 */
bool code_stop_seek(struct dry_run *dry_run, const char *text, enum language language,
                    struct failure *failure);

#endif
