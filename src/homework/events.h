/* The lines of a trace: "push 2 3", "7 pop 1,3 size 5", "Dequeue (2, 3)", or JSON. */
#ifndef MAZEWALK_HOMEWORK_EVENTS_H
#define MAZEWALK_HOMEWORK_EVENTS_H

#include "homework/answer.h"

enum event_line {
    EVENT_LINE_NONE, /* some other text */
    EVENT_LINE_WHOLE,
    EVENT_LINE_BROKEN
};

/* Sets `is_ours` if the event has a step number and a size, as `trace` prints them. */
enum event_line event_read(const char *line, struct answer_step *event, bool *is_ours);

#endif
