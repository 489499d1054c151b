#include "ui/watch/compare_panes.h"

#include <string.h>

#include "explain/comparison.h"
#include "ui/watch/maze_pane.h"
#include "ui/watch/panes.h"

enum {
    FIGURE_WIDTH = 10,
    FIGURES = 5,
    WIDEST_NAME = 34,
    MOST_LIST_HEIGHT = 14
};

static void draw_figures(const struct player *player, int track, int width, struct rect row)
{
    const struct scene *scenes[MOST_TRACKS];

    for (int i = 0; i < player->count; i++)
        scenes[i] = player_scene(player, i);
    for (enum comparison_column column = COMPARE_VISITED; column <= COMPARE_STEPS; column++) {
        const struct comparison_figure figure =
            comparison_figure(scenes, player->count, track, column);

        canvas_print(&row, figure.is_best ? STYLE_GOOD : STYLE_PLAIN, "%*s", width, figure.text);
    }
}

static void draw_table(const struct view *view, struct rect rect)
{
    const struct rect inside = rect_inset(canvas_box(rect, "Results"), 0, 1);
    const int outcome_width = inside.width >= (FIGURES + 1) * FIGURE_WIDTH ? FIGURE_WIDTH : 0;
    const int width = MIN(FIGURE_WIDTH, inside.width / FIGURES);
    const int name_width = MIN(inside.width - outcome_width - (FIGURES - 1) * width, WIDEST_NAME);
    struct rect row = rect_row(inside, 0);

    canvas_print(&row, STYLE_BOLD, "%-*s%-*.*s", name_width, "solver", outcome_width, outcome_width,
                 "outcome");
    for (enum comparison_column column = COMPARE_VISITED; column <= COMPARE_STEPS; column++)
        canvas_print(&row, STYLE_BOLD, "%*s", width, comparison_heading(column));
    for (int track = 0; track < MIN(view->player.count, inside.height - 1); track++) {
        struct run_summary summary;

        run_summary_make(&summary, player_scene(&view->player, track));
        row = rect_row(inside, track + 1);

        struct rect name = rect_cut_left(&row, name_width);
        canvas_print(&name, outcome_width > 0 ? STYLE_PLAIN : outcome_style(&summary), "%s",
                     summary.name.text);
        canvas_print(&row, outcome_style(&summary), "%-*.*s", outcome_width, outcome_width,
                     summary.outcome);
        draw_figures(&view->player, track, width, row);
    }
}

/* The part of a strip that belongs to one track. Neighbours share a border. */
static struct rect share(struct rect strip, int track, int count)
{
    const int left = track * (strip.width - 1) / count,
              right = (track + 1) * (strip.width - 1) / count;

    return (struct rect){strip.y, strip.x + left, strip.height, right - left + 1};
}

void compare_draw(struct view *view, struct rect area)
{
    const int count = view->player.count;
    const bool is_over = player_is_over(&view->player);
    const bool has_lists = view->panes & (PANE_LIST | PANES_THAT_FIT);
    const int list_height = has_lists ? MIN(area.height / 3 + 1, MOST_LIST_HEIGHT) : 0;
    const int foot_height = is_over ? MAX(list_height, count + 3) : list_height;
    const struct rect foot = foot_height > 0 ? panes_split_bottom(&area, foot_height) : area;
    struct explanation explanation;

    for (int track = 0; track < count; track++) {
        const struct rect list_pane = share(foot, track, count);
        const struct viewpoint viewpoint = {
            .list = list_pane_room(list_pane, track == 0 ? view->selected : NO_SELECTION)};

        /* No code is shown, so the listing is empty. */
        explanation_make(&explanation, player_scene(&view->player, track), &(struct listing){0},
                         &viewpoint);
        maze_pane_draw(view, track, &explanation, share(area, track, count));
        if (has_lists && !is_over)
            list_pane_draw(&explanation.list, list_pane);
    }
    if (is_over)
        draw_table(view, foot);
}

void compare_narrate(const struct player *player, struct rect area)
{
    struct narration narration;

    for (int track = 0; track < player->count && player->count <= area.height; track++) {
        const struct scene *const scene = player_scene(player, track);
        char *const sentence = narration.substeps[0].sentence;
        struct rect line = rect_row(area, track);

        narration_make(&narration, scene);
        canvas_print(&line, STYLE_BOLD, "%s: ", scene_algorithm(scene)->name);
        if (canvas_width(sentence) > line.width && strstr(sentence, ". ") != NULL)
            strstr(sentence, ". ")[1] = '\0';
        canvas_print(&line, STYLE_PLAIN, "%s", sentence);
    }
}
