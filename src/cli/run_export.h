/* mazewalk run -o: a web page or a picture of someone's program. */
#ifndef MAZEWALK_CLI_RUN_EXPORT_H
#define MAZEWALK_CLI_RUN_EXPORT_H

#include "run/infer/inference.h"
#include "run/record/recording.h"

/* Fails if no such file can be made, whatever the program does. */
bool run_export_check(const char *path, struct failure *failure);

/* A page holds the whole run. A picture shows the first finding, or else the end. */
bool run_export(const char *path, const struct recording *recording,
                const struct inference *inference, struct failure *failure);

#endif
