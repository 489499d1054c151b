#include "base/failure.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

void failure_set(struct failure *failure, long line, long column, const char *format, ...)
{
    va_list arguments;

    failure->line = line;
    failure->column = column;
    va_start(arguments, format);
    vsnprintf(failure->cause, sizeof failure->cause, format, arguments);
    va_end(arguments);
}

void failure_describe(const struct failure *failure, const char *file, char *text, size_t size)
{
    if (file == NULL)
        snprintf(text, size, "%s", failure->cause);
    else if (failure->line == 0)
        snprintf(text, size, "%s: %s", file, failure->cause);
    else
        snprintf(text, size, "%s:%ld:%ld: %s", file, failure->line, MAX(failure->column, 1),
                 failure->cause);
    text_clean(text);
}
