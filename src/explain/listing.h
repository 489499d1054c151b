/* The few lines of code that the class is shown for an algorithm. */
#ifndef MAZEWALK_EXPLAIN_LISTING_H
#define MAZEWALK_EXPLAIN_LISTING_H

#include "engine/options.h"

enum language {
    LANGUAGE_PSEUDOCODE,
    LANGUAGE_C,
    LANGUAGE_PYTHON
};

/* Options that change the text. */
enum code_variant {
    CODE_UNMARK = 1 << 0,
    CODE_ALL = 1 << 1,
    CODE_NO_MARK = 1 << 2,
    CODE_NO_GOAL_CHECK = 1 << 3,
    CODE_IGNORE_RESULT = 1 << 4,
    CODE_BUGS = CODE_NO_MARK | CODE_NO_GOAL_CHECK | CODE_IGNORE_RESULT
};

enum {
    LANGUAGES = LANGUAGE_PYTHON + 1,
    NO_LABEL = 0,
    LISTING_LINES = 16,
    LISTING_WIDTH = 64 /* 38 columns show whole at 80x24, and 10 lines without scrolling */
};

/* A table of these ends with a NULL text. */
struct code_line {
    int label; /* by which a substep of the narration names the line; the algorithm's own enum */
    const char *text; /* {order}, {hand} and {other hand} are filled in from the options */
    unsigned with;    /* shown only with one of these variants, if any are given */
    unsigned without; /* not shown with any of these */
};

struct listing {
    enum language language; /* pseudocode, if the algorithm lacks the one asked for */
    int count;
    struct listed_line {
        int label;
        bool faulty;
        char text[LISTING_WIDTH];
    } lines[LISTING_LINES];
};

void listing_make(struct listing *listing, const struct run_options *options,
                  enum language language);

/* The index of the line with this label, or -1. */
int listing_index(const struct listing *listing, int label);

const char *language_name(enum language language);

#endif
