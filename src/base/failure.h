/* Why something could not be done. The library fills one in; only its callers print. */
#ifndef MAZEWALK_BASE_FAILURE_H
#define MAZEWALK_BASE_FAILURE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/macros.h"

struct failure {
    long line;   /* from 1; 0 when the cause has no place in a file */
    long column; /* from 1, in characters */
    char cause[320];
};

enum {
    FAILURE_TEXT_SIZE = 4608 /* a longest path, a place and a cause */
};

void failure_set(struct failure *failure, long line, long column, const char *format, ...)
    PRINTF_LIKE(4);

static inline bool failure_result(void)
{
    return false;
}

/* These fill in a failure and evaluate to false, so a function can `return fail(...)`. */
#define fail_at(...) (failure_set(__VA_ARGS__), failure_result())
#define fail(failure, ...) fail_at(failure, 0, 0, __VA_ARGS__)
#define fail_memory(failure) fail(failure, "out of memory")

/* Writes "FILE:LINE:COL: cause", without the parts that are unknown, made safe to print. */
void failure_describe(const struct failure *failure, const char *file, char *text, size_t size);

#endif
