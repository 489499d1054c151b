/*
 * Finds the lists of cells and of moves in an answer's text, each with the words that label it.
 *
 *     line  = { label | list }
 *     list  = cell { cell } | move { move } | a word of moves, such as ESEE | arrows to the end
 *     move  = a letter of NESW or URDL | north | up | ...
 *
 * Signs, brackets and lone numbers may stand anywhere. A line that ends with a colon is a heading:
 * it labels the lines below it that have no words of their own.
 */
#ifndef MAZEWALK_HOMEWORK_LISTS_H
#define MAZEWALK_HOMEWORK_LISTS_H

#include "homework/answer.h"

/* Words that may stand before each step of a path, such as "move to", have no topic. */
enum topic {
    TOPIC_PATH = 1 << 0,
    TOPIC_FRONTIER = 1 << 1, /* "stack": a list of something else, unless the label says "path" */
    TOPIC_PROGRESS = 1 << 2, /* "visited", "current": not the answer, even if it says "path" */
    TOPIC_OTHER = 1 << 3
};

struct list_label {
    unsigned topics;
    uint32_t hash;   /* of its words that have a topic */
    bool has_colon;  /* after its last word */
    bool is_heading; /* it stands on an earlier line */
    bool is_reused;  /* another list stands between it and this one */
};

struct labelled_list {
    struct answer_part part;
    struct list_label label;
};

/* Begins with the first two set, and the rest zero. */
struct list_scanner {
    const char *cursor; /* in a string of lines */
    struct answer *answer;
    struct list_label label, heading;
    struct list_label next_label; /* the words since the last colon */
    bool ends_with_colon;         /* the line, so far */
    bool is_after_list;           /* of more than one step */
    bool is_after_cell;           /* since the last colon */
};

/* Adds the steps of the next list to the answer. False at the end of the text. */
bool list_scan(struct list_scanner *scanner, struct labelled_list *list);

/* Whether a label makes its list an aside: something other than the answer. */
bool topics_are_aside(unsigned topics);

unsigned line_topics(const char *line);

/* Whether a line holds only moves, one cell, or a chain of three cells or more. */
bool line_is_list(const char *line);

#endif
