#include "homework/crash.h"

#include <stdbool.h>
#include <string.h>

static bool has_any(const char *line, const char *const *phrases)
{
    while (*phrases != NULL && strstr(line, *phrases) == NULL)
        phrases++;
    return *phrases != NULL;
}

static bool ends_with(const char *text, size_t length, const char *ending)
{
    return length >= strlen(ending) &&
           strncmp(text + length - strlen(ending), ending, strlen(ending)) == 0;
}

/* "IndexError: ...", "java.lang.StackOverflowError": a name, alone or before a colon. */
static bool names_exception(const char *line)
{
    const size_t length = strcspn(line, " :");

    if (line[length] == ' ' || length == strlen("Error"))
        return false;
    return ends_with(line, length, "Error") || ends_with(line, length, "Exception");
}

/* "hw.c:7:3: error: ...": a compiler puts a file and a line before the word. */
static bool is_compiler_error(const char *line)
{
    const char *const error = strstr(line, " error: ");

    return error != NULL && line + strcspn(line, ".") < error && line + strcspn(line, ":") < error;
}

enum error_report crash_of_line(const char *line)
{
    static const char *const fatal[] = {"Exception in thread",
                                        "Segmentation fault",
                                        "core dumped",
                                        "Bus error",
                                        "Floating point exception",
                                        "terminate called",
                                        "Sanitizer:",
                                        "stack smashing",
                                        "undefined reference to",
                                        "KeyboardInterrupt",
                                        "Abort trap",
                                        "panicked at",
                                        "Assertion `",
                                        "double free",
                                        NULL};
    static const char *const possible[] = {"Error:",
                                           "error:",
                                           "ERROR:",
                                           ": not found",
                                           "command not found",
                                           "No such file",
                                           "Permission denied",
                                           "Aborted",
                                           "Killed",
                                           NULL};

    /* Most lines of a list have no word, and need not be searched. */
    if (strpbrk(line, "aeiou") == NULL && strstr(line, "ERROR") == NULL)
        return ERROR_NONE;
    if (strstr(line, "Traceback (most recent call last)") != NULL)
        return ERROR_TRACEBACK;
    if (has_any(line, fatal) || names_exception(line) || is_compiler_error(line))
        return ERROR_FATAL;
    return has_any(line, possible) ? ERROR_POSSIBLE : ERROR_NONE;
}
