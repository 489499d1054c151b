/* Records programs for the tests, and asks about the result. */
#ifndef MAZEWALK_TESTS_RECORDED_H
#define MAZEWALK_TESTS_RECORDED_H

#include "run/record/record.h"
#include "support/program.h"

enum {
    SOURCE_LANGUAGES = SOURCE_JAVA + 1
};

/* One small program in each language, in the order of enum source_language. */
struct versions {
    const char *python, *c, *cpp, *java;
};

#define JAVA_MAIN "public static void main(String[] words) throws Exception "

/* As has_tool, for all that a language needs. */
bool has_language(enum source_language language);

/*
 * Writes a language's version and returns the file's name. In C and C++, three lines of includes
 * come first. The Java version is the body of a class.
 */
const char *write_version(const struct versions *versions, enum source_language language);

/* These fail the test if the program cannot be recorded. The caller frees the recording. */
struct recording record_with(struct record_request request);
struct recording record_source(const char *path);

/* Writes and records a language's version. Returns false if its tools are not installed. */
bool record_version(const struct versions *versions, enum source_language language,
                    struct record_request request, struct recording *recording);

/* The cause, and then what the compiler said. Valid until the next call. */
const char *refusal_of(struct record_request request);

#define SOURCES(...)                                                                               \
    .sources = (const char *const[]){__VA_ARGS__},                                                 \
    .source_count = sizeof((const char *const[]){__VA_ARGS__}) / sizeof(char *)

/* The last call of a function. */
uint32_t last_call_of(const struct recording *recording, const char *name);

/* A variable of the running call, or else a global, at an event. */
struct value value_at(const struct recording *recording, uint32_t event, const char *name);

/* A variable at an event, in the language's notation. Valid until the next call. */
const char *variable_at(const struct recording *recording, uint32_t event, const char *name);

/* All the events in short, such as "main( 2 f( 1 )7 print )0". Valid until the next call. */
const char *events_of(const struct recording *recording);

#endif
