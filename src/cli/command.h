/* A command is one file with one const descriptor, listed in the table of command.c. */
#ifndef MAZEWALK_CLI_COMMAND_H
#define MAZEWALK_CLI_COMMAND_H

#include <stdbool.h>
#include <stddef.h>

/* From best to worst, so that the worst of several is the greatest. */
enum status {
    STATUS_DONE,
    STATUS_NO_ROUTE, /* or a wrong answer */
    STATUS_ERROR
};

struct request;

struct command {
    const char *name;     /* "" for the one that runs when none is named */
    const char *operands; /* "FILE ANSWER..." */
    const char *summary;
    const char *closing; /* of its --help, if the usual words on files and statuses do not apply */
    unsigned groups;     /* of options */
    int least, most;     /* operands */
    bool runs_program;   /* what follows "--" is that program's, and no operand */
    enum status (*run)(const struct request *request);
};

extern const struct command *const commands[];
extern const size_t command_count;

/* Without a terminal, the last two stand in for the first. */
extern const struct command watch_command, solve_command, check_command;

/* NULL if there is none. */
const struct command *command_find(const char *name);

void command_print_help(const struct command *command);

#endif
