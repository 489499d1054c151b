/*
 * Which slots of a change log hold what. First come the fields, each a text or a list, and then
 * the layers of the maze, each with a slot for every byte of its cells.
 */
#ifndef MAZEWALK_WEB_LOG_SLOTS_H
#define MAZEWALK_WEB_LOG_SLOTS_H

#include "maze/maze.h"
#include "web/change_log.h"

enum {
    WEB_LIST_ROWS = 16,
    WEB_LIST_WIDTH = 44 /* characters: what a phone has room for */
};

/* Those that change most come first, as low slots take less room in the log. */
enum web_field {
    FIELD_SENTENCE,
    FIELD_LIST_SIZE,
    FIELD_COUNTERS,
    FIELD_HIGHLIGHTS,
    FIELD_LIST,
    FIELD_CODE_MARKS,
    FIELD_VARIABLES,
    FIELD_FRONTIER,
    FIELD_FRONTIER_SIZE,
    FIELD_OUTPUT,
    FIELD_HIGHEST,
    FIELD_LEGEND,
    FIELD_OUTCOME,
    FIELD_LIST_TITLE,
    FIELD_FRONTIER_TITLE,
    FIELD_CODE_TITLE,
    FIELD_QUESTION,
    FIELD_CHOICES,
    FIELD_REPLIES,
    FIELD_TREE
};

enum web_layer {
    LAYER_CELLS,
    LAYER_ORDER,
    LAYER_DISTANCE
};

/* Close it even after a failure. */
bool slots_open_log(struct change_log *log, FILE *out, struct dictionary *patterns,
                    const struct maze *maze);

void slots_set_text(struct change_log *log, enum web_field field, item_id item);
void slots_set_list(struct change_log *log, enum web_field field, const item_id *items, int count);
void slots_set_cell(struct change_log *log, const struct maze *maze, enum web_layer layer,
                    cell_id cell, item_id item);

/* Prints a JSON object with [slot, capacity] for each field by name, and for "layers". */
void slots_print(FILE *out);

#endif
