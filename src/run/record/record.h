/* Builds someone's program, runs it under the recorder for its language, and loads the result. */
#ifndef MAZEWALK_RUN_RECORD_RECORD_H
#define MAZEWALK_RUN_RECORD_RECORD_H

#include "base/failure.h"
#include "base/progress.h"
#include "run/record/input.h"
#include "run/record/recording.h"

struct record_request {
    const char *const *sources; /* their endings tell the language */
    size_t source_count;
    const char *const *arguments; /* for the program */
    size_t argument_count;
    uint64_t limit;                  /* in lines; 0 for the language's default */
    struct program_input *input;     /* NULL gives the program an empty input */
    const struct progress *progress; /* told of lines and the limit; a stop keeps what there is */
};

/*
 * Succeeds if any of the program ran, however that ended; the recording then has an event or more.
 * On failure, `*diagnostics` is what the compiler or the recorder printed, or NULL; the caller
 * frees it, and makes it safe before showing it.
 */
bool record_program(const struct record_request *request, struct recording *recording,
                    char **diagnostics, struct failure *failure);

#endif
