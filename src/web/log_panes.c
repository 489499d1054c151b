#include "web/log_panes.h"

#include "explain/tree.h"
#include "web/log_slots.h"
#include "web/styles.h"

/* NULL is no text. */
static void log_text(struct change_log *log, enum web_field field, const char *style,
                     const char *text)
{
    slots_set_text(log, field, text != NULL ? change_log_item(log, style, "%s", text) : NO_ITEM);
}

static void log_legend(struct change_log *log, const struct run_summary *summary)
{
    item_id items[ROLES + 2];
    int count = 0;

    for (int i = 0; i < summary->legend_count; i++)
        items[count++] = change_log_item(log, style_of_role(summary->legend[i].role), "%s",
                                         summary->legend[i].words);
    if (summary->value_legend != NULL)
        items[count++] = change_log_item(log, "value", "%s", summary->value_legend);
    if (summary->rejected_legend != NULL)
        items[count++] = change_log_item(log, "rejected", "%s", summary->rejected_legend);
    slots_set_list(log, FIELD_LEGEND, items, count);
}

void log_summary(struct change_log *log, const struct run_summary *summary)
{
    item_id counters[MOST_COUNTERS];

    for (int i = 0; i < summary->counter_count; i++)
        counters[i] = change_log_item(log, summary->counters[i].is_minor ? "minor" : "", "%s",
                                      summary->counters[i].text);
    slots_set_list(log, FIELD_COUNTERS, counters, summary->counter_count);
    log_text(log, FIELD_OUTCOME, summary->has_succeeded ? "good" : "bad", summary->outcome);
    log_legend(log, summary);
}

/* The three fields that show one list. */
struct list_fields {
    enum web_field title, size, lines;
};

static void log_list(struct change_log *log, struct list_fields fields,
                     const struct list_lines *list)
{
    item_id items[MOST_LIST_LINES];

    log_text(log, fields.title, list->title != NULL && list->hangs ? "hangs" : "", list->title);
    if (list->title == NULL)
        return;
    slots_set_text(log, fields.size,
                   change_log_item(log, "", "%s%s%s", list->size, list->peak[0] != '\0' ? ", " : "",
                                   list->peak));
    for (int i = 0; i < list->count; i++) {
        const struct list_line *const line = &list->lines[i];
        char style[32];

        snprintf(style, sizeof style, "%s%s", style_of_marker(line->marker),
                 line->rank != NO_SELECTION ? " entry" : "");
        items[i] = change_log_item(log, style, "%s %s", marker_symbol(line->marker), line->text);
    }
    slots_set_list(log, fields.lines, items, list->count);
}

/* Its item is its symbol and the index of its line. */
static item_id code_mark(struct change_log *log, int line, enum marker marker, bool is_focus)
{
    char style[32];

    snprintf(style, sizeof style, "%s%s", style_of_marker(marker), is_focus ? " focus" : "");
    return change_log_item(log, style, "%s%d", marker_symbol(marker), line);
}

static void log_code(struct change_log *log, const struct code_marks *code)
{
    item_id items[MOST_CODE_MARKS + 1];
    int count = 0;

    if (code->focus != NO_LINE)
        items[count++] = code_mark(log, code->focus, code_marks_find(code, code->focus), true);
    for (int i = 0; i < code->count; i++)
        if (code->marks[i].line != code->focus)
            items[count++] = code_mark(log, code->marks[i].line, code->marks[i].marker, false);
    slots_set_list(log, FIELD_CODE_MARKS, items, count);
    log_text(log, FIELD_CODE_TITLE, "", code->title);
}

static void log_variables(struct change_log *log, const struct explanation *explanation)
{
    item_id items[MOST_VARIABLES];

    for (int i = 0; i < explanation->variable_count; i++) {
        const struct variable_line *const line = &explanation->variables[i];
        const char *const usual = line->is_global ? "global" : "";

        items[i] = change_log_item(log, line->has_changed ? "changed" : usual, "%s", line->text);
    }
    slots_set_list(log, FIELD_VARIABLES, items, explanation->variable_count);
}

/* Its numbers are the row and the column plus 1, as either may be -1. */
static item_id highlight(struct change_log *log, const char *style, struct place place)
{
    return change_log_item(log, style, "%d %d", place.row + 1, place.col + 1);
}

/* A look toward a thin wall lights the wall, and not the cell behind it. */
static item_id highlight_look(struct change_log *log, const struct scene *scene,
                              enum direction side)
{
    static const char *const wall_styles[DIRECTIONS] = {"look north", "look east", "look south",
                                                        "look west"};
    const struct place here = maze_place(&scene->maze, scene->now.here);

    if (maze_has_wall(&scene->maze, scene->now.here, side))
        return highlight(log, wall_styles[side], here);
    return highlight(
        log, "look",
        (struct place){here.row + direction_rows(side), here.col + direction_cols(side)});
}

static void log_highlights(struct change_log *log, const struct explanation *explanation,
                           const struct scene *scene)
{
    static const char *const walker_styles[DIRECTIONS] = {"here walker north", "here walker east",
                                                          "here walker south", "here walker west"};
    const struct maze *const maze = &scene->maze;
    const bool walks = scene_algorithm(scene)->traits & TRAIT_WALKS;
    item_id items[DIRECTIONS + 3];
    int count = 0;

    if (shows_here(scene))
        items[count++] = highlight(log, walks ? walker_styles[scene->now.heading] : "here",
                                   maze_place(maze, scene->now.here));
    for (enum direction side = NORTH; side <= WEST; side++)
        if (explanation->substep.looks & way(side))
            items[count++] = highlight_look(log, scene, side);
    if (explanation->selected_cell != NO_CELL)
        items[count++] = highlight(log, "selected", maze_place(maze, explanation->selected_cell));
    if (shows_rejection(scene))
        items[count++] = highlight(log, "rejected", scene_event_place(scene));
    slots_set_list(log, FIELD_HIGHLIGHTS, items, count);
}

void log_explanation(struct change_log *log, const struct explanation *explanation,
                     const struct scene *scene)
{
    log_text(log, FIELD_SENTENCE, "", explanation->substep.sentence);
    log_list(log, (struct list_fields){FIELD_LIST_TITLE, FIELD_LIST_SIZE, FIELD_LIST},
             &explanation->list);
    log_list(log, (struct list_fields){FIELD_FRONTIER_TITLE, FIELD_FRONTIER_SIZE, FIELD_FRONTIER},
             &explanation->frontier);
    log_code(log, &explanation->code);
    log_variables(log, explanation);
    log_highlights(log, explanation, scene);
}

/* The name that a browser gives to the key that picks a choice. */
static const char *key_of_choice(enum question_kind kind, int choice)
{
    static const char *const keys[][MOST_QUIZ_CHOICES] = {
        [QUESTION_WHERE] = {"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"},
        [QUESTION_RETURNS] = {"t", "f"},
        [QUESTION_LEAVES] = {"1", "2", "3", "4"},
    };
    return keys[kind][choice];
}

/* A choice's style is its key. */
void log_question(struct change_log *log, const struct question *question)
{
    item_id choices[MOST_QUIZ_CHOICES], replies[MOST_QUIZ_CHOICES];

    log_text(log, FIELD_QUESTION, "", question->kind != QUESTION_NONE ? question->text : NULL);
    if (question->kind == QUESTION_NONE)
        return;
    for (int i = 0; i < question->choice_count; i++) {
        const struct quiz_choice *const choice = &question->choices[i];

        choices[i] = change_log_item(log, key_of_choice(question->kind, i), "%s", choice->text);
        replies[i] =
            change_log_item(log, i == question->right ? "good" : "bad", "%s", choice->reply);
    }
    slots_set_list(log, FIELD_CHOICES, choices, question->choice_count);
    slots_set_list(log, FIELD_REPLIES, replies, question->choice_count);
}

static const char *node_symbol(const struct maze *maze, const struct tree_node *node)
{
    if (node->is_cut)
        return "⋮";
    if (node->cell == maze->start)
        return "S";
    return maze_is_goal(maze, node->cell) ? "G" : "";
}

/* A node's item is five numbers, its name and its symbol, with blanks between. */
void log_tree(struct change_log *log, const struct scene *scene)
{
    struct tree tree;
    item_id items[TREE_NODES];

    tree_build(&tree, scene);
    for (int i = 0; i < tree.count; i++) {
        const struct tree_node *const node = &tree.nodes[i];
        const bool is_here = shows_here(scene) && node->cell == scene->now.here;
        char style[32];

        snprintf(style, sizeof style, "%s%s%s", style_of_role(scene_role(scene, node->cell)),
                 node->on_branch ? " branch" : "", is_here ? " here" : "");
        items[i] = change_log_item(log, style, "%d %d %d %d %d %s %s", node->parent + 1,
                                   node->depth, node->length, node->first_leaf, node->last_leaf,
                                   cell_name(&scene->maze, node->cell).text,
                                   node_symbol(&scene->maze, node));
    }
    slots_set_list(log, FIELD_TREE, items, tree.count);
}
