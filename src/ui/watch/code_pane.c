/* The algorithm's code, with the line that is running, or that the selected call waits on. */
#include "engine/algorithm.h"
#include "ui/watch/panes.h"

/* A line's part in the present step. */
enum part {
    PART_NONE,
    PART_RUNNING,
    PART_WAITING,
    PART_GAVE_TRUE,
    PART_GAVE_FALSE
};

static void draw_line(const struct listed_line *line, enum part part, struct rect row)
{
    static const char *const markers[] = {" ", "▸", "▸", "✓", "-"};
    const struct style styles[] = {STYLE_PLAIN, STYLE_ON(INK_TRAIL), STYLE_SELECTED, STYLE_GOOD,
                                   STYLE_WARM};
    const struct style faulty[] = {STYLE_BAD, STYLE_ON(INK_DEAD), STYLE_SELECTED, STYLE_BAD,
                                   STYLE_BAD};
    const struct style style = line->faulty ? faulty[part] : styles[part];

    canvas_fill(row, L' ', style);
    canvas_print(&row, style, "%s%s", markers[part], line->text);
    if (line->faulty)
        canvas_print(&row, style, row.width > 5 ? " ← bug" : "!");
}

/* Shows that each call has variables of its own. */
static void draw_variables(const struct scene *scene, int64_t rank, const struct substep *substep,
                           struct rect *top)
{
    const size_t index = list_index(scene, rank);
    const list_entry frame = scene_entry(scene, index);
    const enum event_kind last = scene->now.last.kind;

    canvas_print(top, STYLE_WARM, "here = %s ", cell_name(&scene->maze, entry_cell(frame)).text);
    if (index + 1 < scene_size(scene))
        canvas_print(top, STYLE_WARM, " dir = %c ",
                     direction_letter(entry_direction(scene_entry(scene, index + 1))));
    else if (substep->looks != 0)
        canvas_print(top, STYLE_WARM, " dir = %c ", direction_letter(ways_first(substep->looks)));
    else if (last == EVENT_POP && substep->label == scene_algorithm(scene)->waiting_label)
        canvas_print(top, STYLE_WARM, " dir = %c ", direction_letter(scene->now.last.direction));
}

void code_pane_draw(const struct view *view, const struct listing *listing,
                    const struct substep *substep, struct rect rect)
{
    const struct scene *const scene = player_scene(&view->player, 0);
    const struct algorithm *const algorithm = scene_algorithm(scene);
    const bool is_waiting =
        algorithm->list == LIST_CALLS && view->selected > 0 && view->selected < list_ranks(scene);
    const int marked =
        listing_index(listing, is_waiting ? algorithm->waiting_label : substep->label);
    const int left = is_waiting ? -1 : listing_index(listing, substep->left_label);
    const enum part present = is_waiting ? PART_WAITING : PART_RUNNING;
    const enum part departed =
        scene->now.last.kind == EVENT_RETURN ? PART_GAVE_TRUE : PART_GAVE_FALSE;
    const struct rect inside = canvas_box(rect, NULL);
    const int first = CLAMP(marked + 2 - inside.height, 0, listing->count - inside.height);
    struct rect top = rect_inset(rect_row(rect, 0), 0, 2);

    if (listing->language == LANGUAGE_PSEUDOCODE)
        canvas_print(&top, STYLE_BOLD, " Code ");
    else
        canvas_print(&top, STYLE_BOLD, " Code in %s ", language_name(listing->language));
    if ((algorithm->traits & TRAIT_VARIANTS) && scene_depth(scene) > 0)
        draw_variables(scene, is_waiting ? view->selected : 0, substep, &top);

    for (int i = first; i < MIN(listing->count, first + inside.height); i++)
        draw_line(&listing->lines[i],
                  i == marked ? present
                  : i == left ? departed
                              : PART_NONE,
                  rect_row(inside, i - first));
}
