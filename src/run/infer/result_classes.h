/* Sorts what calls return into classes, any of which a program may use for success or failure. */
#ifndef MAZEWALK_RUN_INFER_RESULT_CLASSES_H
#define MAZEWALK_RUN_INFER_RESULT_CLASSES_H

#include "run/record/recording.h"

enum result_class {
    RESULT_NOTHING, /* None, an empty list, or no result at all */
    RESULT_FALSE,
    RESULT_TRUE,
    RESULT_ZERO,
    RESULT_POSITIVE,
    RESULT_EXTREME, /* negative, or huge */
    RESULT_SOMETHING,
    RESULT_CLASSES
};

enum result_class call_result_class(const struct recording *recording, uint32_t call);

/* Whether it is what most programs mean by success: true, a positive number, or something. */
bool call_result_is_positive(const struct recording *recording, uint32_t call);

#endif
