/* What differs from one language to the next: how a program is built, and started to be recorded.
 */
#ifndef MAZEWALK_RUN_RECORD_TOOLCHAIN_H
#define MAZEWALK_RUN_RECORD_TOOLCHAIN_H

#include "run/record/record.h"

/* A command line, ended by NULL. Begin with {0}. */
struct command_words {
    char **words;
    size_t count, capacity;
    bool failed; /* for lack of memory */
};

struct toolchain {
    enum source_language language;
    uint64_t default_limit; /* in lines: what the recorder does in ten seconds or so */

    /* Both add to an empty command. `folder` is private, and has the recorders' files. */
    void (*build)(struct command_words *command, const struct record_request *request,
                  const char *folder); /* NULL if there is nothing to build */
    void (*start)(struct command_words *command, const struct record_request *request,
                  const char *folder);
};

/* Fails if a source cannot be read, or if their names do not agree on one language. */
const struct toolchain *toolchain_choose(const struct record_request *request,
                                         struct failure *failure);

/* Says that a program which a toolchain needs is missing, and what provides it. Returns false. */
bool toolchain_fail_missing(const char *program, struct failure *failure);

void command_words_free(struct command_words *command);

#endif
