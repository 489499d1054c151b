/* The cells of a table that a program wrote, where those spread from cell to neighbour. */
#ifndef MAZEWALK_RUN_INFER_MARK_LOG_H
#define MAZEWALK_RUN_INFER_MARK_LOG_H

#include "run/infer/coordinate_changes.h"
#include "run/record/recording.h"

struct table_mark {
    struct place place;
    uint32_t event; /* the one that made it */
};

/* Begin with {0}. The holder frees `marks`. */
struct mark_log {
    struct table_mark *marks;
    size_t count, capacity;
    bool out_of_memory;
};

/*
 * Fills the log with the table's longest group of writes in which each new cell is next to an
 * earlier one. Each cell is there once. An item that is an object is written when a field is.
 */
void mark_log_read(struct mark_log *log, const struct recording *recording, struct value table);

#endif
