/* The solvers that can be followed with a pencil, each told so fully that there is one answer. */
#ifndef MAZEWALK_PICTURES_RULES_H
#define MAZEWALK_PICTURES_RULES_H

#include "engine/options.h"

struct rule {
    const char *solver;
    const char *method;
    const char *list;   /* "stack" */
    const char *moment; /* just when the solver counts as having reached the star */
    const char *first;  /* the end of the list that is written first */
};

/* NULL, with the cause, if these options make no sense on paper. */
const struct rule *rule_find(const struct run_options *options, struct failure *failure);

/* The sentence on the order in which neighbours are tried. */
void rule_describe_order(const struct run_options *options, char *text, size_t size);

#endif
