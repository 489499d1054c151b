/* Runs the real program as a script would, and handles the files around it. */
#ifndef MAZEWALK_TESTS_PROGRAM_H
#define MAZEWALK_TESTS_PROGRAM_H

#include <stdbool.h>
#include <stddef.h>

struct result {
    int status;
    const char *out, *err; /* valid until the next run */
};

/* Runs a shell command in the test's folder. In it, `mazewalk` is the program under test. */
struct result run(const char *command);

/* False if the test is to be skipped for lack of a tool. Under CI, that fails it instead. */
bool has_tool(const char *program);

void write_file(const char *path, const char *text);

/* The caller frees it. `size` may be NULL. */
char *read_file(const char *path, size_t *size);

/* A path from the top of the source tree; valid until the next call. */
const char *source_path(const char *relative);

#endif
