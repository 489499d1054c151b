/* Lays a view out in the window, and draws the lines above and below its panes. */
#include <stdio.h>
#include <string.h>

#include "solvers/solvers.h"
#include "ui/watch/panes.h"

enum {
    SIDE_WIDTH = 41, /* of a pane beside the maze, with its borders */
    WIDE_SIDE_WIDTH = 48,
    LEAST_MAZE_WIDTH = 24,
    LEAST_SIDE_WIDTH = 22,
    WIDE_WINDOW = 140,
    TALL_WINDOW = 42,
    LEGEND_WIDTH = 52,
    NARRATION_ROWS = 2,
    LEAST_LIST_HEIGHT = 6
};

/* Panes share their borders, so a cut leaves the rest one line larger. */
static struct rect split_right(struct rect *rect, int width)
{
    const struct rect pane = rect_cut_right(rect, width);

    rect->width++;
    return pane;
}

struct rect panes_split_bottom(struct rect *rect, int height)
{
    const struct rect pane = rect_cut_bottom(rect, height);

    rect->height++;
    return pane;
}

struct layout {
    struct rect maze, list, code, tree; /* of no height if hidden */
};

static void stack_side_panes(struct layout *layout, struct rect side, unsigned panes,
                             int code_lines)
{
    if (panes & PANE_CODE)
        layout->code = panes == PANE_CODE
                           ? side
                           : panes_split_bottom(
                                 &side, MIN(code_lines + 2, side.height - LEAST_LIST_HEIGHT + 2));
    if (panes & PANE_TREE)
        layout->tree =
            panes & PANE_LIST ? panes_split_bottom(&side, (side.height * 3 + 2) / 5) : side;
    if (panes & PANE_LIST)
        layout->list = side;
}

static struct layout lay_out(struct rect area, unsigned panes, int code_lines)
{
    const struct rect window = canvas_screen();
    const bool is_wide = window.width >= WIDE_WINDOW;
    const int side_width =
        MIN(window.width >= 2 * WIDE_SIDE_WIDTH + 8 ? WIDE_SIDE_WIDTH : SIDE_WIDTH,
            area.width - LEAST_MAZE_WIDTH);
    struct layout layout = {0};

    if (panes == PANES_THAT_FIT)
        panes = PANE_LIST | PANE_CODE | (is_wide || window.height >= TALL_WINDOW ? PANE_TREE : 0);
    if (code_lines == 0)
        panes &= ~(unsigned)PANE_CODE;
    if (side_width < LEAST_SIDE_WIDTH)
        panes = 0;
    if (panes == PANE_TREE || ((panes & PANE_TREE) && is_wide)) {
        layout.tree = split_right(&area, panes == PANE_TREE ? MAX(side_width, area.width / 2)
                                                            : area.width / 4);
        panes &= ~(unsigned)PANE_TREE;
    }
    if (panes != 0)
        stack_side_panes(&layout, split_right(&area, side_width), panes, code_lines);
    layout.maze = area;
    return layout;
}

struct rect view_maze_pane(unsigned panes)
{
    struct rect area = canvas_screen();

    rect_cut_top(&area, NARRATION_ROWS + 3); /* the tabs, the status line and the hints too */
    return rect_inset(lay_out(area, panes, 1).maze, 1, 1);
}

static void draw_panes(struct view *view, const struct substep *substep, struct rect area)
{
    const struct scene *const scene = player_scene(&view->player, 0);
    struct listing listing;

    listing_make(&listing, &scene->plan->options, view->language);

    const struct layout layout = lay_out(area, view->panes, listing.count);
    maze_pane_draw(view, 0, substep, layout.maze);
    if (layout.list.height > 0)
        list_pane_draw(view, 0, substep, layout.list);
    if (layout.tree.height > 0)
        tree_pane_draw(scene, layout.tree);
    if (layout.code.height > 0)
        code_pane_draw(view, &listing, substep, layout.code);

    /* The maze's share of the bottom border holds its legend; the rest is free. */
    struct rect border = rect_row(area, area.height - 1);
    rect_cut_left(&border, layout.maze.width < area.width ? layout.maze.width - 1 : LEGEND_WIDTH);
    view->app->spare_hints = rect_inset(border, 0, 1);
}

static void draw_tabs(const struct view *view, struct rect line)
{

    int width = 0;

    for (size_t i = 0; i < solver_count; i++)
        width += (int)strlen(solvers[i]->name) + 4;
    if (line.width >= width + (int)strlen("mazewalk  "))
        canvas_print(&line, STYLE_WARM, "mazewalk  ");
    for (size_t i = 0; i < solver_count; i++) {
        const bool is_running =
            view->player.count > 0 && solvers[i] == scene_algorithm(player_scene(&view->player, 0));
        const char *const name = is_running || line.width >= width ? solvers[i]->name : "";
        struct rect tab = rect_cut_left(&line, (int)strlen(name) + (name[0] != '\0' ? 4 : 3));

        width -= (int)strlen(solvers[i]->name) + 4;
        canvas_hotspot(tab, '1' + (int)i);
        if (is_running) {
            canvas_print(&tab, STYLE_ON(INK_TRAIL), "[%zu %s]", i + 1, name);
        } else {
            canvas_print(&tab, STYLE_KEY, " %zu ", i + 1);
            canvas_print(&tab, STYLE_PLAIN, "%s", name);
        }
    }
}

/* What a selected call is doing. False if no call is selected. */
static bool draw_selected_call(const struct view *view, struct rect area)
{
    const struct scene *const scene = player_scene(&view->player, 0);
    const cell_id cell = list_cell(scene, view->selected);
    char text[SENTENCE_SIZE];

    if (cell == NO_CELL || scene_algorithm(scene)->list != LIST_CALLS)
        return false;
    if (view->selected == 0)
        snprintf(text, sizeof text,
                 "The call at %s is the one that is running. All the calls below it are waiting.",
                 cell_name(view->maze, cell).text);
    else
        snprintf(text, sizeof text,
                 "The call at %s waits on the marked line for its call at %s to return. It keeps "
                 "its own variables, and will carry on from there.",
                 cell_name(view->maze, cell).text,
                 cell_name(view->maze, list_cell(scene, view->selected - 1)).text);
    return canvas_wrap(area, STYLE_KEY, text) > 0;
}

static void draw_narration(const struct view *view, const struct substep *substep, struct rect area)
{
    const struct player *const player = &view->player;
    const char *const assumed = view->app->document.reading.assumed;

    if (app_draw_notice(view->app, area) || player->count == 0 || draw_selected_call(view, area))
        return;
    if (player_is_busy(player) && player->motion == MOTION_PAUSED) {
        canvas_wrap(area, STYLE_WARM, "On its way there. Esc or Space stops it.");
    } else if (player_step(player) == 0 && assumed[0] != '\0' &&
               view->maze == &view->app->document.maze) {
        struct rect line = rect_cut_bottom(&area, 1);

        canvas_wrap(area, STYLE_PLAIN, player->count == 1 ? substep->sentence : "");
        canvas_print(&line, STYLE_WARM, "Assumed: %s", assumed);
    } else if (player->count == 1) {
        canvas_wrap(area, STYLE_PLAIN, substep->sentence);
    } else {
        compare_narrate(player, area);
    }
}

void view_draw(void *self, struct rect area)
{
    struct view *const view = self;
    struct rect top = rect_inset(rect_cut_top(&area, 1), 0, 1);
    const struct rect status = rect_inset(rect_cut_bottom(&area, 1), 0, 1);
    struct rect words = rect_inset(
        rect_cut_bottom(&area, MIN(MAX(view->caption_rows, NARRATION_ROWS), area.height / 3)), 0,
        1);
    const struct substep substep =
        view->player.count > 0 ? player_substep(&view->player) : (struct substep){0};

    if (view->heading != NULL)
        canvas_print(&top, STYLE_WARM, "%s", view->heading);
    else
        draw_tabs(view, top);
    if (view->caption != NULL && view->caption[0] != '\0' && view->app->notice[0] == '\0')
        canvas_wrap(words, view->caption_style, view->caption);
    else
        draw_narration(view, &substep, words);
    if (view->player.count == 0)
        return;

    view->drawn.list = (struct rect){0};
    if (view->player.count == 1)
        draw_panes(view, &substep, area);
    else
        compare_draw(view, area);
    status_draw(view, status);
    view->has_drawn = true;
}
