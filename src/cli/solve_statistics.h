/* The statistics of a finished run, as text or as JSON. */
#ifndef MAZEWALK_CLI_SOLVE_STATISTICS_H
#define MAZEWALK_CLI_SOLVE_STATISTICS_H

#include "engine/path.h"

struct statistics {
    const char *file;    /* NULL for a new maze */
    const char *assumed; /* by the reader, or "" */
    const char *why;     /* for an outcome that is neither a path nor a proof, or "" */
    bool shows_seed;
    const struct scene *scene;
    const struct path *path; /* counts only if the scene is solved */
};

void statistics_print_text(FILE *out, const struct statistics *statistics);

/* The members of an object, without its braces. */
void statistics_print_json(FILE *out, const struct statistics *statistics);

#endif
