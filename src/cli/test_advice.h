/* The command with which to watch a program on the maze that it failed. */
#ifndef MAZEWALK_CLI_TEST_ADVICE_H
#define MAZEWALK_CLI_TEST_ADVICE_H

#include "homework/harness.h"

/*
 * Writes it as for a shell: `mazewalk run` if the program's source can be found, and else a pipe
 * into --replay. The caller frees it. NULL for lack of memory.
 */
char *advice_to_watch(const struct harness *harness, const char *maze_path);

#endif
