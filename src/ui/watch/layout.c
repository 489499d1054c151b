#include "ui/watch/layout.h"

#include <stdio.h>
#include <string.h>

#include "solvers/solvers.h"
#include "ui/watch/compare_panes.h"
#include "ui/watch/maze_pane.h"
#include "ui/watch/panes.h"
#include "ui/watch/status.h"

enum {
    SIDE_WIDTH = 41, /* of a pane beside the maze, with its borders */
    WIDE_SIDE_WIDTH = 48,
    LEAST_MAZE_WIDTH = 24,
    LEAST_SIDE_WIDTH = 22,
    WIDE_WINDOW = 140,
    TALL_WINDOW = 42,
    NARRATION_ROWS = 2,
    LEAST_LIST_HEIGHT = 6
};

struct pane_layout {
    struct rect maze, list, code, tree; /* of no height if hidden */
};

static void stack_side_panes(struct pane_layout *layout, struct rect side, unsigned panes,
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

static struct pane_layout lay_out(struct rect area, unsigned panes, int code_lines)
{
    const struct rect window = canvas_screen();
    const bool is_wide = window.width >= WIDE_WINDOW;
    const int side_width =
        MIN(window.width >= 2 * WIDE_SIDE_WIDTH + 8 ? WIDE_SIDE_WIDTH : SIDE_WIDTH,
            area.width - LEAST_MAZE_WIDTH);
    struct pane_layout layout = {0};

    if (panes == PANES_THAT_FIT)
        panes = PANE_LIST | PANE_CODE | (is_wide || window.height >= TALL_WINDOW ? PANE_TREE : 0);
    if (code_lines == 0)
        panes &= ~(unsigned)PANE_CODE;
    if (side_width < LEAST_SIDE_WIDTH)
        panes = 0;
    if (panes == PANE_TREE || ((panes & PANE_TREE) && is_wide)) {
        layout.tree = panes_split_right(&area, panes == PANE_TREE ? MAX(side_width, area.width / 2)
                                                                  : area.width / 4);
        panes &= ~(unsigned)PANE_TREE;
    }
    if (panes != 0)
        stack_side_panes(&layout, panes_split_right(&area, side_width), panes, code_lines);
    layout.maze = area;
    return layout;
}

struct rect view_maze_pane(unsigned panes)
{
    struct rect area = canvas_screen();

    rect_cut_top(&area, NARRATION_ROWS + 3); /* the tabs, the status line and the hints too */
    return rect_inset(lay_out(area, panes, 1).maze, 1, 1);
}

static void draw_panes(struct view *view, struct explanation *explanation, struct rect area)
{
    const struct player *const player = &view->player;
    const struct pane_layout layout = lay_out(area, view->panes, player->listing.count);
    const struct viewpoint viewpoint = {player->substep,
                                        .list = list_pane_room(layout.list, view->selected)};

    explanation_make(explanation, player_scene(player, 0), &player->listing, &viewpoint);
    if (player->count > 1) {
        compare_draw(view, area);
        return;
    }
    maze_pane_draw(view, 0, explanation, layout.maze);
    if (layout.list.height > 0)
        view_note_list(view, &explanation->list, list_pane_draw(&explanation->list, layout.list));
    if (layout.tree.height > 0)
        tree_pane_draw(player_scene(player, 0), layout.tree);
    if (layout.code.height > 0)
        code_pane_draw(explanation, &player->listing, layout.code);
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
        canvas_hotspot(tab, solvers[i]->key);
        if (is_running) {
            canvas_print(&tab, STYLE_ON(INK_TRAIL), "[%c %s]", solvers[i]->key, name);
        } else {
            canvas_print(&tab, STYLE_KEY, " %c ", solvers[i]->key);
            canvas_print(&tab, STYLE_PLAIN, "%s", name);
        }
    }
}

static void draw_narration(const struct view *view, const char *sentence, struct rect area)
{
    const struct player *const player = &view->player;
    const char *const assumed = view->app->document.reading.assumed;

    if (app_draw_notice(view->app, area) || player->count == 0)
        return;
    if (player_is_busy(player) && player->motion == MOTION_PAUSED) {
        canvas_wrap(area, STYLE_WARM, "On its way there. Esc or Space stops it.");
    } else if (player_step(player) == 0 && assumed[0] != '\0' &&
               view->maze == &view->app->document.maze) {
        struct rect line = rect_cut_bottom(&area, 1);

        canvas_wrap(area, STYLE_PLAIN, player->count == 1 ? sentence : "");
        canvas_print(&line, STYLE_WARM, "Assumed: %s", assumed);
    } else if (player->count == 1) {
        canvas_wrap(area, STYLE_PLAIN, sentence);
    } else {
        compare_narrate(player, area);
    }
}

static void draw_words(const struct view *view, const char *sentence, struct rect area)
{
    if (view->caption != NULL && view->caption[0] != '\0' && view->app->notice[0] == '\0')
        canvas_wrap(area, view->caption_style, view->caption);
    else
        draw_narration(view, sentence, area);
}

void view_draw(void *self, struct rect area)
{
    struct view *const view = self;
    const struct player *const player = &view->player;
    struct rect top = rect_inset(rect_cut_top(&area, 1), 0, 1);
    const struct rect status = rect_inset(rect_cut_bottom(&area, 1), 0, 1);
    const int word_rows = MIN(MAX(view->caption_rows, NARRATION_ROWS), area.height / 3);
    const struct rect words = rect_inset(rect_cut_bottom(&area, word_rows), 0, 1);
    struct explanation explanation;

    if (view->heading != NULL)
        canvas_print(&top, STYLE_WARM, "%s", view->heading);
    else
        draw_tabs(view, top);
    if (player->count == 0) {
        draw_words(view, "", words);
        return;
    }
    view->drawn.list = (struct rect){0};
    if (view->draw_panes != NULL)
        view->draw_panes(view, &explanation, area);
    else
        draw_panes(view, &explanation, area);
    draw_words(view, explanation.substep.sentence, words);
    status_draw(view, &explanation.summary, status);
    view->has_drawn = true;
}
