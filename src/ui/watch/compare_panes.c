/* Several runs side by side, each with its list below it, and at their end a table. */
#include <inttypes.h>
#include <string.h>

#include "engine/algorithm.h"
#include "ui/watch/panes.h"

enum {
    FIGURE_WIDTH = 10,
    FIGURES = 5,
    WIDEST_NAME = 34,
    MOST_LIST_HEIGHT = 14
};

enum column {
    COLUMN_VISITED,
    COLUMN_PATH,
    COLUMN_PEAK,
    COLUMN_STEPS
};

/* -1 where there is none. */
static int64_t figure(const struct view *view, int track, enum column column)
{
    const struct scene *const scene = player_scene(&view->player, track);
    const int64_t figures[] = {(int64_t)scene->now.visited, scene_moves(scene), scene->now.peak,
                               (int64_t)scene->now.steps};

    return figures[column];
}

/* Of the runs that found a path, the least in each column is picked out. */
static void draw_figure(const struct view *view, int track, enum column column, int width,
                        struct rect *row)
{
    const int64_t value = figure(view, track, column);
    const uint64_t solutions = player_scene(&view->player, track)->now.solutions;
    bool is_best = figure(view, track, COLUMN_PATH) >= 0, has_worse = false;

    for (int other = 0; other < view->player.count; other++) {
        is_best &= figure(view, other, COLUMN_PATH) < 0 || figure(view, other, column) >= value;
        has_worse |= figure(view, other, column) > value;
    }
    if (value < 0 && solutions > 0)
        canvas_print(row, STYLE_PLAIN, "%*" PRIu64 " ways", MAX(width - 5, 0), solutions);
    else if (value < 0)
        canvas_print(row, STYLE_DIM, "%*s", width, "-");
    else
        canvas_print(row, is_best && has_worse ? STYLE_GOOD : STYLE_PLAIN, "%*" PRId64, width,
                     value);
}

static void draw_table(const struct view *view, struct rect rect)
{
    static const char *const headings[] = {"visited", "path", "peak", "steps"};
    const struct rect inside = rect_inset(canvas_box(rect, "Results"), 0, 1);
    const int outcome_width = inside.width >= (FIGURES + 1) * FIGURE_WIDTH ? FIGURE_WIDTH : 0;
    const int width = MIN(FIGURE_WIDTH, inside.width / FIGURES);
    const int name_width = MIN(inside.width - outcome_width - (FIGURES - 1) * width, WIDEST_NAME);
    struct rect row = rect_row(inside, 0);

    canvas_print(&row, STYLE_BOLD, "%-*s%-*.*s", name_width, "solver", outcome_width, outcome_width,
                 "outcome");
    for (enum column column = COLUMN_VISITED; column <= COLUMN_STEPS; column++)
        canvas_print(&row, STYLE_BOLD, "%*s", width, headings[column]);
    for (int track = 0; track < MIN(view->player.count, inside.height - 1); track++) {
        const struct scene *const scene = player_scene(&view->player, track);

        row = rect_row(inside, track + 1);
        struct rect name = rect_cut_left(&row, name_width);
        canvas_print(&name, outcome_width > 0 ? STYLE_PLAIN : outcome_style(scene->now.outcome),
                     "%s", run_name(scene).text);
        canvas_print(&row, outcome_style(scene->now.outcome), "%-*.*s", outcome_width,
                     outcome_width, outcome_words(scene->now.outcome));
        for (enum column column = COLUMN_VISITED; column <= COLUMN_STEPS; column++)
            draw_figure(view, track, column, width, &row);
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
    struct narration narration;

    for (int track = 0; track < count; track++)
        maze_pane_draw(view, track, &(struct substep){0}, share(area, track, count));
    if (is_over)
        draw_table(view, foot);
    for (int track = 0; track < count && has_lists && !is_over; track++) {
        narration_make(&narration, player_scene(&view->player, track));
        list_pane_draw(view, track, &narration.substeps[0], share(foot, track, count));
    }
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
