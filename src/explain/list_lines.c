#include "explain/list_lines.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    LAST_ROWS = 2, /* the entries furthest from leaving, shown below the fold */
    WIDEST_NOTE = 38
};

int64_t list_ranks(const struct scene *scene)
{
    /* A priority queue has to be read from its front, so only the first few can be looked at. */
    if (scene_algorithm(scene)->list == LIST_PRIORITY)
        return MIN(scene_depth(scene), MOST_LIST_LINES);
    return scene_depth(scene);
}

static size_t index_of_rank(const struct scene *scene, int64_t rank)
{
    if (scene_algorithm(scene)->list == LIST_QUEUE)
        return (size_t)rank;
    return (size_t)(scene_depth(scene) - 1 - rank);
}

cell_id list_cell(const struct scene *scene, int64_t rank)
{
    list_entry entries[MOST_LIST_LINES];

    if (rank < 0 || rank >= list_ranks(scene))
        return NO_CELL;
    if (scene_algorithm(scene)->list != LIST_PRIORITY)
        return entry_cell(scene_entry(scene, index_of_rank(scene, rank)));
    scene_list_first(scene, entries, (size_t)rank + 1);
    return entry_cell(entries[rank]);
}

struct list_line *list_lines_add(struct list_lines *list, enum marker marker)
{
    struct list_line *const line = &list->lines[list->count++];

    line->marker = marker;
    line->rank = NO_SELECTION;
    line->text[0] = '\0';
    return line;
}

static void fold(struct list_line *line, int64_t hidden)
{
    line->marker = MARKER_FOLD;
    line->rank = NO_SELECTION;
    snprintf(line->text, sizeof line->text, "⋮ %" PRId64 " more", hidden);
}

void list_lines_add_ranks(struct list_lines *list, int64_t count, bool shows_last,
                          struct list_room room)
{
    const int rows = (int)CLAMP(MIN(room.rows, MOST_LIST_LINES) - list->count, 0, count);
    const int last_rows = shows_last && rows > LAST_ROWS + 3 ? LAST_ROWS : 0;
    const int first_rows = rows - last_rows;
    const int64_t first = CLAMP(room.selected - MAX(first_rows - 2, 0), 0, count - rows);
    struct list_line *const lines = &list->lines[list->count];

    for (int row = 0; row < rows; row++) {
        struct list_line *const line = list_lines_add(list, MARKER_NONE);

        line->rank = row < first_rows ? first + row : count - rows + row;
        if (line->rank == room.selected)
            line->marker = MARKER_SELECTED;
    }
    if (first + rows < count && rows > 1)
        fold(&lines[first_rows - 1], count - first - rows + 1);
    if (first > 0 && rows > 2)
        fold(&lines[0], first + 1);
}

/* What the last step took off the list. */
static void add_departed(struct list_lines *list, const struct scene *scene)
{
    const struct algorithm *const algorithm = scene_algorithm(scene);
    const list_entry entry = scene_event_entry(scene);
    struct list_line *const line = list_lines_add(
        list, scene->now.last.kind == EVENT_RETURN ? MARKER_SUCCEEDED : MARKER_POPPED);

    if (algorithm->describe_return != NULL)
        algorithm->describe_return(scene, line->text, sizeof line->text);
    else if (algorithm->list == LIST_CALLS)
        snprintf(line->text, sizeof line->text, "the call at %s returned%s",
                 place_name(scene_event_place(scene)).text,
                 scene->now.last.kind == EVENT_RETURN ? " true" : "");
    else
        snprintf(line->text, sizeof line->text, "%s: popped",
                 entry_phrase(&scene->maze, entry).text);
}

static void describe_entries(struct list_lines *list, const struct scene *scene,
                             const struct substep *substep, size_t size)
{
    const struct algorithm *const algorithm = scene_algorithm(scene);
    const bool has_trail = algorithm_has_trail(algorithm);

    for (struct list_line *line = list->lines; line < list->lines + list->count; line++) {
        if (line->rank == NO_SELECTION)
            continue;

        const size_t index = index_of_rank(scene, line->rank);
        const bool is_new =
            scene->now.last.kind == EVENT_PUSH && index + 1 == scene_list_length(scene);
        if (algorithm->describe != NULL)
            algorithm->describe(scene, index, substep, line->text, size);
        else
            snprintf(line->text, size, "%s",
                     entry_phrase(&scene->maze, scene_entry(scene, index)).text);
        if (line->marker == MARKER_NONE && is_new)
            line->marker = has_trail ? MARKER_CALLED : MARKER_QUEUED;
        else if (line->marker == MARKER_NONE && has_trail && line->rank == 0)
            line->marker = MARKER_TOP;
    }
}

static void describe_keyed_entries(struct list_lines *list, const struct scene *scene)
{
    list_entry entries[MOST_LIST_LINES];
    uint32_t keys[MOST_LIST_LINES];

    scene_list_lowest(scene, entries, keys, (size_t)list_ranks(scene));
    for (struct list_line *line = list->lines; line < list->lines + list->count; line++) {
        if (line->rank >= list_ranks(scene))
            fold(line, 1);
        if (line->rank == NO_SELECTION)
            continue;

        const list_entry entry = entries[line->rank];
        struct phrase key;
        scene_algorithm(scene)->describe_key(scene, entry_cell(entry), keys[line->rank], key.text,
                                             sizeof key.text);
        snprintf(line->text, sizeof line->text, "%-5s  %s",
                 cell_name(&scene->maze, entry_cell(entry)).text, key.text);
        if (line->marker == MARKER_NONE && scene->now.last.kind == EVENT_PUSH &&
            entry == scene_event_entry(scene))
            line->marker = MARKER_QUEUED;
    }
}

static size_t text_size(struct list_room room)
{
    return (size_t)CLAMP(room.width + 1, 1, LIST_LINE_SIZE);
}

void list_lines_make(struct list_lines *list, const struct scene *scene,
                     const struct substep *substep, struct list_room room)
{
    const enum list_kind kind = scene_algorithm(scene)->list;
    const enum event_kind last = scene->now.last.kind;

    list->title = scene_algorithm(scene)->list_title;
    list->hangs = kind == LIST_QUEUE || kind == LIST_PRIORITY;
    list->count = 0;
    snprintf(list->size, sizeof list->size, "%s%" PRIu32, kind == LIST_CALLS ? "depth " : "",
             scene_depth(scene));
    snprintf(list->peak, sizeof list->peak, "%s %" PRIu32, kind == LIST_CALLS ? "deepest" : "peak",
             scene->now.peak);
    if (scene->now.peak == 0)
        list->peak[0] = '\0';
    if (room.rows <= 0)
        return;
    if (scene->now.peak == 0) {
        list_lines_set_note(list, list_rule(scene), room);
        return;
    }
    if (last == EVENT_POP || last == EVENT_RETURN)
        add_departed(list, scene);
    else if (list->hangs) /* a blank line, so that the entries do not jump up and down */
        list_lines_add(list, MARKER_NONE);
    list_lines_add_ranks(list, scene_depth(scene), kind != LIST_PRIORITY, room);
    if (kind == LIST_PRIORITY)
        describe_keyed_entries(list, scene);
    else
        describe_entries(list, scene, substep, text_size(room));
}

void list_lines_change_substep(struct list_lines *list, const struct scene *scene,
                               const struct substep *substep, struct list_room room)
{
    for (struct list_line *line = list->lines; line < list->lines + list->count; line++)
        if (line->rank == 0 && scene_algorithm(scene)->describe != NULL)
            scene_algorithm(scene)->describe(scene, index_of_rank(scene, 0), substep, line->text,
                                             text_size(room));
}

const char *list_rule(const struct scene *scene)
{
    if (scene->plan->options.base_cases)
        return "A call on a wall, off the grid or on a marked cell returns at once.";
    return scene_algorithm(scene)->rule;
}

void list_lines_set_note(struct list_lines *list, const char *note, struct list_room room)
{
    const int width = CLAMP(room.width, 0, WIDEST_NOTE);

    list->count = 0;
    while (*note != '\0') {
        int length = (int)strnlen(note, (size_t)width);

        while (length > 0 && note[length] != ' ' && note[length] != '\0')
            length--;
        if (length == 0 || list->count >= room.rows) {
            list->count = 0;
            return;
        }
        snprintf(list_lines_add(list, MARKER_NOTE)->text, LIST_LINE_SIZE, "%.*s", length, note);
        note += length + strspn(note + length, " ");
    }
}
