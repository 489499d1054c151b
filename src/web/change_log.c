#include "web/change_log.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum record {
    RECORD_FRAME,
    RECORD_ITEM,
    RECORD_FIRST_SLOT
};

enum {
    ITEM_SIZE = 512,
    BLANK = 1,
    VLQ_BASE = 32,
    LARGEST_BLANK = 999999999, /* a larger number stays in its pattern */
    FURTHEST_TURN = 2
};

static void put_number(FILE *out, size_t number)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

    for (; number >= VLQ_BASE; number /= VLQ_BASE)
        putc(digits[VLQ_BASE + number % VLQ_BASE], out);
    putc(digits[number], out);
}

bool change_log_open(struct change_log *log, FILE *out, struct dictionary *patterns, size_t slots,
                     size_t list_slots)
{
    item_id empty;

    *log = (struct change_log){out, patterns, .slots = calloc(slots, sizeof *log->slots),
                               .turns = calloc(list_slots, sizeof *log->turns)};
    return log->slots != NULL && log->turns != NULL && dictionary_number(&log->items, "\t", &empty);
}

void change_log_close(struct change_log *log)
{
    dictionary_free(&log->items);
    free(log->slots);
    free(log->turns);
    *log = (struct change_log){0};
}

void change_log_begin_frame(struct change_log *log, enum frame_kind kind)
{
    put_number(log->out, RECORD_FRAME);
    put_number(log->out, kind);
}

void change_log_begin_step(struct change_log *log, unsigned landmarks, uint32_t depth)
{
    change_log_begin_frame(log, FRAME_STEP);
    put_number(log->out, landmarks);
    put_number(log->out, depth);
}

/* Takes a number that will print as it is written: not too long, and with no 0 in front. */
static bool take_number(const char **at, uint64_t *number)
{
    const char *end = *at;

    if (**at == '0') {
        *number = 0;
        end++;
    } else if (!text_take_number(&end, LARGEST_BLANK, number)) {
        return false;
    }
    *at = end;
    return true;
}

/* `text` is the part of `item` after its style. */
static void put_item(struct change_log *log, const char *item, const char *text)
{
    char pattern[ITEM_SIZE];
    uint64_t numbers[ITEM_SIZE];
    size_t length = (size_t)(text - item), count = 0;
    uint32_t pattern_number = 0;

    memcpy(pattern, item, length);
    while (*text != '\0')
        if (take_number(&text, &numbers[count])) {
            pattern[length++] = BLANK;
            count++;
        } else {
            pattern[length++] = *text++;
        }
    pattern[length] = '\0';

    log->is_out_of_memory |= !dictionary_number(log->patterns, pattern, &pattern_number);
    put_number(log->out, RECORD_ITEM);
    put_number(log->out, pattern_number);
    for (size_t i = 0; i < count; i++)
        put_number(log->out, (size_t)numbers[i]);
}

item_id change_log_item(struct change_log *log, const char *style, const char *format, ...)
{
    const size_t known = log->items.count;
    char item[ITEM_SIZE];
    char *const text = stpcpy(stpcpy(item, style), "\t");
    item_id id = NO_ITEM;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof item - (size_t)(text - item), format, arguments);
    va_end(arguments);

    log->is_out_of_memory |= !dictionary_number(&log->items, item, &id);
    if (id == known) {
        text_clean(text);
        put_item(log, item, text);
    }
    return id;
}

void change_log_set(struct change_log *log, size_t slot, item_id item)
{
    if (log->slots[slot] == item)
        return;
    log->slots[slot] = item;
    put_number(log->out, RECORD_FIRST_SLOT + slot);
    put_number(log->out, MIN(2 * (size_t)item, 2 * (log->items.count - 1 - item) + 1));
}

/* How many of the items would stay in their slots if the list began at `first`. */
static int count_kept(const item_id *ring, int capacity, int first, const item_id *items, int count)
{
    int kept = 0;

    for (int i = 0; i < count; i++)
        kept += ring[(first + i) % capacity] == items[i];
    return kept;
}

void change_log_set_list(struct change_log *log, size_t head, int capacity, const item_id *items,
                         int count)
{
    const item_id *const ring = &log->slots[head + 1];
    const int before = (int)log->turns[head];
    int first = before, most_kept = count_kept(ring, capacity, first, items, count);

    for (int turn = -FURTHEST_TURN; turn <= FURTHEST_TURN && most_kept < count; turn++) {
        const int turned = (before + turn + FURTHEST_TURN * capacity) % capacity;
        const int kept = count_kept(ring, capacity, turned, items, count);

        if (kept > most_kept) {
            most_kept = kept;
            first = turned;
        }
    }
    log->turns[head] = (uint32_t)first;
    change_log_set(log, head, change_log_item(log, "", "%d %d", first, count));
    for (int i = 0; i < count; i++)
        change_log_set(log, head + 1 + (size_t)((first + i) % capacity), items[i]);
}

void change_log_print_patterns(FILE *out, const struct dictionary *patterns)
{
    putc('[', out);
    for (size_t i = 0; i < patterns->count; i++) {
        if (i > 0)
            putc(',', out);
        text_print_json(out, patterns->texts[i]);
    }
    putc(']', out);
}
