/* All that the commands say on standard error. */
#ifndef MAZEWALK_CLI_REPORT_H
#define MAZEWALK_CLI_REPORT_H

#include "base/failure.h"
#include "base/progress.h"
#include "cli/command.h"

/* Prints "mazewalk: FILE:LINE:COL: cause", and returns STATUS_ERROR. `file` may be NULL. */
enum status report_failure(const char *file, const struct failure *failure);

/* The same for a cause with no file. */
enum status report_error(const char *format, ...) PRINTF_LIKE(1);

/* Something that the user should know although the command succeeds. */
void report_note(const char *format, ...) PRINTF_LIKE(1);

/*
 * Shows a long job's progress on a terminal. It stops the job if a signal has been held back while
 * a file is written.
 */
struct meter {
    struct progress progress; /* to hand to the job */
    const char *task;
    int64_t began, due;
    bool shown;
};

void meter_begin(struct meter *meter, const char *task);
void meter_end(struct meter *meter);

#endif
