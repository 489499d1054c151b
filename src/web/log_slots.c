#include "web/log_slots.h"

#include "explain/explanation.h"
#include "explain/quiz.h"
#include "explain/tree.h"

enum {
    FIELDS = FIELD_TREE + 1,
    LAYERS = LAYER_DISTANCE + 1
};

static const struct {
    const char *name; /* as in the player */
    int capacity;     /* of a list; 0 for a text */
} fields[FIELDS] = {
    [FIELD_SENTENCE] = {"sentence", 0},
    [FIELD_LIST_SIZE] = {"listSize", 0},
    [FIELD_COUNTERS] = {"counters", MOST_COUNTERS},
    [FIELD_HIGHLIGHTS] = {"highlights", DIRECTIONS + 3},
    [FIELD_LIST] = {"list", WEB_LIST_ROWS},
    [FIELD_CODE_MARKS] = {"codeMarks", MOST_CODE_MARKS + 1},
    [FIELD_VARIABLES] = {"variables", MOST_VARIABLES},
    [FIELD_FRONTIER] = {"frontier", WEB_LIST_ROWS},
    [FIELD_FRONTIER_SIZE] = {"frontierSize", 0},
    [FIELD_OUTPUT] = {"output", 0},
    [FIELD_HIGHEST] = {"highest", 0},
    [FIELD_LEGEND] = {"legend", ROLES + 2},
    [FIELD_OUTCOME] = {"outcome", 0},
    [FIELD_LIST_TITLE] = {"listTitle", 0},
    [FIELD_FRONTIER_TITLE] = {"frontierTitle", 0},
    [FIELD_CODE_TITLE] = {"codeTitle", 0},
    [FIELD_QUESTION] = {"question", 0},
    [FIELD_CHOICES] = {"choices", MOST_QUIZ_CHOICES},
    [FIELD_REPLIES] = {"replies", MOST_QUIZ_CHOICES},
    [FIELD_TREE] = {"tree", TREE_NODES},
};

/* For FIELDS, that of the first layer. */
static size_t first_slot(int field)
{
    size_t slot = 0;

    for (int i = 0; i < field; i++)
        slot += 1 + (size_t)fields[i].capacity;
    return slot;
}

bool slots_open_log(struct change_log *log, FILE *out, struct dictionary *patterns,
                    const struct maze *maze)
{
    return change_log_open(log, out, patterns, first_slot(FIELDS) + LAYERS * maze_bytes(maze),
                           first_slot(FIELDS));
}

void slots_set_text(struct change_log *log, enum web_field field, item_id item)
{
    change_log_set(log, first_slot(field), item);
}

void slots_set_list(struct change_log *log, enum web_field field, const item_id *items, int count)
{
    const int capacity = fields[field].capacity;

    change_log_set_list(log, first_slot(field), capacity, items, MIN(count, capacity));
}

void slots_set_cell(struct change_log *log, const struct maze *maze, enum web_layer layer,
                    cell_id cell, item_id item)
{
    change_log_set(log, first_slot(FIELDS) + layer * maze_bytes(maze) + cell, item);
}

void slots_print(FILE *out)
{
    putc('{', out);
    for (int i = 0; i < FIELDS; i++)
        fprintf(out, "\"%s\":[%zu,%d],", fields[i].name, first_slot(i), fields[i].capacity);
    fprintf(out, "\"layers\":[%zu,%d]}", first_slot(FIELDS), LAYERS);
}
