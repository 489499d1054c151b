/*
 * The events of a trace: "push 2 3", "7 pop 1,3 size 5", "Step 4: call solve(2, 3)", or an object
 * in braces that has a verb and a cell among its fields.
 */
#ifndef MAZEWALK_HOMEWORK_EVENTS_H
#define MAZEWALK_HOMEWORK_EVENTS_H

#include "homework/answer.h"

enum event_match {
    MATCH_NONE, /* some other text */
    MATCH_EVENT,
    MATCH_BROKEN /* an event with only part of its cell */
};

/* Adds to the answer the event, if any, with which the text begins. */
enum event_match event_read(struct answer *answer, const struct maze *maze, const char *text);

#endif
