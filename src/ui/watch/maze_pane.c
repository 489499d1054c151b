#include "ui/watch/maze_pane.h"

#include "ui/painter.h"
#include "ui/watch/panes.h"

static void draw_legend_item(struct rect *line, enum ink paper, wchar_t symbol, const char *words)
{
    if (canvas_width(words) + 4 > line->width)
        return;
    canvas_print(line, STYLE_PLAIN, " ");
    canvas_put(line->y, rect_cut_left(line, 1).x, symbol, (struct style){INK_BLACK, paper, 0});
    canvas_print(line, STYLE_PLAIN, " %s ", words);
}

static void draw_legend(const struct view *view, const struct run_summary *summary,
                        struct rect line)
{
    const unsigned across = way(EAST) | way(WEST);

    if (summary->rejected_legend != NULL)
        draw_legend_item(&line, INK_REJECTED, L'✗', summary->rejected_legend);
    if (view->overlay != OVERLAY_NONE)
        draw_legend_item(&line, INK_HEAT + HEAT_LEVELS / 2, L'#',
                         view->overlay == OVERLAY_ORDER ? "order visited" : "distance from S");
    else if (summary->value_legend != NULL && viewport_is_roomy(&view->viewports[0]))
        draw_legend_item(&line, INK_FLOOR, L'#', summary->value_legend);
    if (view->shortest_path != NULL)
        draw_legend_item(&line, INK_LIT, role_symbol(ROLE_TRAIL, across), "shortest");
    for (int i = 0; i < summary->legend_count; i++) {
        const struct legend_item *const item = &summary->legend[i];

        /* An overlay's colours take the place of the fainter roles'. */
        if (view->overlay == OVERLAY_NONE || item->role >= ROLE_WAITING)
            draw_legend_item(&line, role_ink(item->role), role_symbol(item->role, across),
                             item->words);
    }
}

/* Shows the shortest path wherever it leaves this run's. */
static void add_shortest_path(void *context, struct place spot, struct appearance *appearance)
{
    const struct view *const view = context;
    const enum spot_part part = spot_part(view->maze, spot);
    unsigned joins = view->shortest_path[spot_cell(view->maze, spot)];

    if (part == SPOT_SIDE && (joins & way(spot_side(spot))))
        joins = way(spot_side(spot)) | way(opposite(spot_side(spot)));
    else if (part != SPOT_CELL)
        joins = 0;
    if (joins != 0 && appearance->role != ROLE_PATH && appearance->symbol == 0)
        *appearance = (struct appearance){INK_LIT, ROLE_TRAIL, joins, .number = -1};
}

/* At rest the camera depends on the step alone; in play it moves as little as it can. */
static void aim_camera(struct view *view, struct viewport *viewport,
                       const struct annotated_maze *shown)
{
    const struct scene *const scene = shown->scene;

    if (shown->cursor != NO_CELL)
        viewport_follow(viewport, spot_of_cell(view->maze, shown->cursor));
    else if (view->player.motion != MOTION_PAUSED || view->is_steered)
        viewport_follow(viewport, spot_of_cell(view->maze, scene->now.here));
    else if (view->player.count > 1 && scene->now.outcome == OUTCOME_SOLVED)
        viewport_settle(viewport, spot_of_cell(view->maze, scene->now.goal));
    else
        viewport_settle(
            viewport,
            spot_of_cell(view->maze, shown->lit != NO_CELL ? shown->lit : scene->now.here));
}

void maze_pane_draw(struct view *view, int track, const struct explanation *explanation,
                    struct rect rect)
{
    const struct run_summary *const summary = &explanation->summary;
    const struct scene *const scene = player_scene(&view->player, track);
    struct viewport *const viewport = &view->viewports[track];
    struct rect top = rect_inset(rect_row(rect, 0), 0, 2);

    viewport_place(viewport, view->maze, canvas_box(rect, NULL));
    if (viewport->shrink > 1 && view->first_goal == NO_CELL && view->maze->goals > 0)
        view->first_goal = maze_next_goal(view->maze, NO_CELL);

    const struct annotated_maze shown = {
        .maze = view->maze,
        .scene = scene,
        .numbering = view->overlay != OVERLAY_NONE ? &view->numberings[track] : NULL,
        .numbers_all = view->overlay == OVERLAY_DISTANCE && !view->reveals_numbers,
        .looks = explanation->substep.looks,
        .lit = explanation->selected_cell,
        .cursor = view->cursor,
        .first_goal = view->first_goal,
        .decorate = view->shortest_path != NULL ? add_shortest_path : NULL,
        .context = view,
    };
    aim_camera(view, viewport, &shown);
    painter_draw(viewport, &shown);

    if (view->player.count > 1) {
        canvas_print(&top, outcome_style(summary), " %s ", summary->name.text);
        if (summary->outcome != NULL && top.width > canvas_width(summary->outcome))
            canvas_print(&top, outcome_style(summary), "%s ", summary->outcome);
    } else {
        canvas_print(&top, STYLE_DIM, " %d×%d", view->maze->rows, view->maze->cols);
        canvas_print(&top, STYLE_BOLD, " %s ", view->title);
        if (view->maze == &view->app->document.maze && document_is_modified(&view->app->document))
            canvas_print(&top, STYLE_WARM, "(modified) ");
    }
    draw_legend(view, summary, rect_inset(rect_row(rect, rect.height - 1), 0, 1));
}
