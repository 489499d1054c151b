/* The calls, stack, queue or trail. A stack stands on the floor of its pane; a queue hangs. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/algorithm.h"
#include "ui/watch/panes.h"

enum {
    TAIL_ROWS = 2 /* the entries furthest from leaving, shown below the fold */
};

int64_t list_ranks(const struct scene *scene)
{
    const uint32_t depth = scene_depth(scene);

    /* Ranking costs time, so only the first few can be looked at. */
    return scene_algorithm(scene)->rank != NULL ? MIN(depth, MOST_LIST_ROWS) : depth;
}

size_t list_index(const struct scene *scene, int64_t rank)
{
    const struct algorithm *const algorithm = scene_algorithm(scene);
    size_t indices[MOST_LIST_ROWS];

    if (algorithm->rank != NULL) {
        algorithm->rank(scene, indices, (size_t)rank + 1);
        return indices[rank];
    }
    return (size_t)(algorithm->list == LIST_QUEUE ? rank : scene_depth(scene) - 1 - rank);
}

cell_id list_cell(const struct scene *scene, int64_t rank)
{
    if (rank < 0 || rank >= list_ranks(scene))
        return NO_CELL;
    return entry_cell(scene_entry(scene, list_index(scene, rank)));
}

static bool was_just_pushed(const struct scene *scene, size_t index)
{
    const struct event *const event = &scene->now.last;

    if (event->kind != EVENT_PUSH)
        return false;
    if (scene_algorithm(scene)->rank != NULL)
        return scene_entry(scene, index) == entry_make(event->cell, event->direction);
    return index + 1 == scene_size(scene);
}

static void draw_row(struct rect row, struct style style, const char *marker, const char *text)
{
    canvas_fill(row, L' ', style);
    canvas_print(&row, style, "%s%s", marker, text);
}

static void draw_entry(const struct scene *scene, int64_t rank, bool is_selected,
                       const struct substep *substep, struct rect row)
{
    const size_t index = list_index(scene, rank);
    const bool is_new = was_just_pushed(scene, index);
    const bool is_running = rank == 0 && algorithm_has_trail(scene_algorithm(scene));
    struct style style = is_running ? STYLE_BOLD : STYLE_PLAIN;
    char text[SENTENCE_SIZE];

    if (is_selected)
        style = STYLE_SELECTED;
    else if (is_new)
        style = (struct style){INK_BLACK, is_running ? INK_TRAIL : INK_WAITING, EMPHASIS_BOLD};
    narration_describe_entry(scene, index, substep, text, CLAMP((size_t)row.width, 1, sizeof text));
    draw_row(row, style, is_selected ? "→" : is_new ? "+" : is_running ? "▸" : " ", text);
}

/* What the last step took off the list, if it took anything. */
static void draw_departed(const struct scene *scene, struct rect row)
{
    const struct event *const event = &scene->now.last;
    const struct phrase cell = cell_name(&scene->maze, event->cell);
    const bool is_solving = scene_algorithm(scene)->traits & TRAIT_VARIANTS;
    const bool is_false =
        is_solving && !scene->plan->options.all && scene_role(scene, event->cell) != ROLE_PATH;
    char text[SENTENCE_SIZE];

    if (event->kind == EVENT_RETURN)
        snprintf(text, sizeof text, "solve(%s) returned true", cell.text);
    else if (is_solving)
        snprintf(text, sizeof text, "solve(%s) returned%s", cell.text, is_false ? " false" : "");
    else if (scene_algorithm(scene)->list == LIST_CALLS)
        snprintf(text, sizeof text, "the call at %s returned", cell.text);
    else
        snprintf(text, sizeof text, "%s: popped",
                 entry_phrase(&scene->maze, entry_make(event->cell, event->direction)).text);
    draw_row(row, (struct style){INK_BLACK, event->kind == EVENT_RETURN ? INK_PATH : INK_DEAD, 0},
             event->kind == EVENT_RETURN ? "✓" : "-", text);
}

static void draw_fold(struct rect row, int64_t hidden)
{
    canvas_print(&row, STYLE_DIM, " ⋮ %" PRId64 " more", hidden);
}

/* Fills `ranks` with what each row shows: a rank, or minus the number of entries folded there. */
static void choose_rows(const struct scene *scene, int64_t selected, int rows, int64_t *ranks)
{
    const int64_t count = scene_depth(scene);
    const int tail = scene_algorithm(scene)->rank == NULL && rows > TAIL_ROWS + 3 ? TAIL_ROWS : 0;
    const int64_t first = CLAMP(selected - (rows - tail - 2), 0, count - rows);

    for (int row = 0; row < rows; row++)
        ranks[row] = row < rows - tail ? first + row : count - rows + row;
    if (first + rows < count && rows > 0)
        ranks[rows - tail - 1] = first + rows - count - 1;
    if (first > 0 && rows > 2)
        ranks[0] = -first - 1;
}

static void draw_title(const struct scene *scene, struct rect top)
{
    const struct algorithm *const algorithm = scene_algorithm(scene);

    canvas_print(&top, STYLE_BOLD, " %s: ", algorithm->list_title);
    canvas_print(&top, STYLE_PLAIN, algorithm->list == LIST_CALLS ? "depth %" PRIu32 : "%" PRIu32,
                 scene_depth(scene));
    if (top.width > 14)
        canvas_print(&top, STYLE_PLAIN, ", %s %" PRIu32,
                     algorithm->list == LIST_CALLS ? "deepest" : "peak", scene->now.peak);
    canvas_print(&top, STYLE_PLAIN, " ");
}

void list_pane_draw(struct view *view, int track, const struct substep *substep, struct rect rect)
{
    const struct scene *const scene = player_scene(&view->player, track);
    const enum event_kind last = scene->now.last.kind;
    const bool has_departed = last == EVENT_POP || last == EVENT_RETURN;
    const bool hangs = scene_algorithm(scene)->list == LIST_QUEUE;
    const int64_t selected = track == 0 ? view->selected : NO_SELECTION;
    struct rect inside = canvas_box(rect, NULL);
    const int rows = (int)MIN(MIN(inside.height - (has_departed || hangs), MOST_LIST_ROWS - 1),
                              (int64_t)scene_depth(scene));
    int64_t ranks[MOST_LIST_ROWS];

    draw_title(scene, rect_inset(rect_row(rect, 0), 0, 2));
    if (rows < 0)
        return;
    if (!hangs)
        inside = rect_cut_bottom(&inside, rows + has_departed);

    const struct rect departed = rect_cut_top(&inside, has_departed || hangs);
    if (has_departed)
        draw_departed(scene, departed);
    choose_rows(scene, selected, rows, ranks);
    for (int row = 0; row < rows; row++) {
        if (ranks[row] < 0 || ranks[row] >= list_ranks(scene))
            draw_fold(rect_row(inside, row), llabs(ranks[row]));
        else
            draw_entry(scene, ranks[row], ranks[row] == selected, substep, rect_row(inside, row));
        if (track == 0)
            view->drawn.list_ranks[row] = MAX(ranks[row], NO_SELECTION);
    }
    if (track == 0)
        view->drawn.list = rect_cut_top(&inside, rows);
}
