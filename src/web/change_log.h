/*
 * A run as the page stores it. All that the page shows is a row of slots, each of which holds an
 * item: a text and its style. The log lists, frame by frame, the slots that get another item.
 * player/change_log.js reads it.
 *
 * The log is a string of numbers in Base64 VLQ: five bits to a character, the lowest first, and a
 * sixth that says that more follow. They form these records:
 *
 *     0 KIND [LANDMARKS DEPTH]   a frame begins; the last two come only with FRAME_STEP
 *     1 PATTERN NUMBER...        a new item: a pattern, and a number for each of its blanks
 *     SLOT+2 2*N                 a slot gets item N...
 *     SLOT+2 2*N+1               ...or the item that is N before the newest
 *
 * Most texts differ from earlier ones only in their numbers, so a page needs few patterns.
 */
#ifndef MAZEWALK_WEB_CHANGE_LOG_H
#define MAZEWALK_WEB_CHANGE_LOG_H

#include <stdio.h>

#include "base/macros.h"
#include "web/dictionary.h"

enum frame_kind {
    FRAME_STEP,
    FRAME_LINE,     /* a later line of code in the same step */
    FRAME_SELECTION /* the same line with the next call selected */
};

/* Items are numbered in the order of their records. Every slot begins with NO_ITEM. */
typedef uint32_t item_id;

enum {
    NO_ITEM = 0
};

struct change_log {
    FILE *out;
    struct dictionary *patterns; /* shared by all the logs of a page */
    struct dictionary items;
    item_id *slots;
    uint32_t *turns;       /* for a slot that heads a list: the place of its first line */
    bool is_out_of_memory; /* so the log is incomplete */
};

/* The heads of lists are all among the first `list_slots`. Close it even after a failure. */
bool change_log_open(struct change_log *log, FILE *out, struct dictionary *patterns, size_t slots,
                     size_t list_slots);
void change_log_close(struct change_log *log);

/* `landmarks` has a bit for each enum landmark that the step is. */
void change_log_begin_step(struct change_log *log, unsigned landmarks, uint32_t depth);
void change_log_begin_frame(struct change_log *log, enum frame_kind kind);

/* The style is a list of CSS classes. Control characters in the text become '?'. */
item_id change_log_item(struct change_log *log, const char *style, const char *format, ...)
    PRINTF_LIKE(3);

void change_log_set(struct change_log *log, size_t slot, item_id item);

/*
 * A list is a ring of `capacity` slots after its head, whose item says where in the ring it begins
 * and how long it is. A push or a pop then turns the ring, and leaves most slots as they are.
 */
void change_log_set_list(struct change_log *log, size_t head, int capacity, const item_id *items,
                         int count);

/* Prints a JSON array of strings: a style, a tab, and a text with U+0001 for each blank. */
void change_log_print_patterns(FILE *out, const struct dictionary *patterns);

#endif
