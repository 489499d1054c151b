/* The maze, with its legend along the bottom. */
#include "engine/algorithm.h"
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

static void draw_legend(const struct view *view, const struct scene *scene, struct rect line)
{
    const struct meaning *const states = scene_algorithm(scene)->states;

    if (view->overlay != OVERLAY_NONE)
        draw_legend_item(&line, INK_HEAT + HEAT_LEVELS / 2, L'#',
                         view->overlay == OVERLAY_ORDER ? "order visited" : "distance from S");
    if (view->rival != NULL)
        draw_legend_item(&line, INK_LIT, role_symbol(ROLE_TRAIL, way(EAST) | way(WEST)),
                         "shortest");
    for (int i = 0; i < CELL_STATES; i++) {
        /* The path comes last, as it does in the run. */
        const struct meaning *const meaning =
            &states[(i + (states[1].role == ROLE_PATH ? 2 : 0)) % CELL_STATES];
        const bool is_path_now =
            meaning->role == ROLE_TRAIL && scene->now.outcome == OUTCOME_SOLVED;
        const enum role role = is_path_now ? ROLE_PATH : meaning->role;

        if (meaning->legend == NULL || (view->overlay != OVERLAY_NONE && role < ROLE_WAITING) ||
            (role == ROLE_DEAD && scene->plan->options.unmark) ||
            (is_path_now && states[1].role == ROLE_PATH))
            continue;
        draw_legend_item(&line, role_ink(role), role_symbol(role, way(EAST) | way(WEST)),
                         is_path_now ? "path" : meaning->legend);
    }
}

/* Shows the rival's path wherever it leaves this run's. */
static void add_rival_path(void *context, struct place spot, struct appearance *appearance)
{
    const struct view *const view = context;
    const struct appearance rival =
        appearance_of_spot(&(struct annotated_maze){view->maze, .scene = view->rival}, spot);

    if (rival.paper == INK_PATH && appearance->role != ROLE_PATH) {
        *appearance = rival;
        appearance->role = ROLE_TRAIL;
        appearance->paper = INK_LIT;
    }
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

void maze_pane_draw(struct view *view, int track, const struct substep *substep, struct rect rect)
{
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
        .looks = substep->looks,
        .lit = track == 0 ? list_cell(scene, view->selected) : NO_CELL,
        .cursor = view->cursor,
        .first_goal = view->first_goal,
        .decorate = view->rival != NULL ? add_rival_path : NULL,
        .context = view,
    };
    aim_camera(view, viewport, &shown);
    painter_draw(viewport, &shown);

    if (view->player.count > 1) {
        canvas_print(&top, scene_is_over(scene) ? outcome_style(scene->now.outcome) : STYLE_BOLD,
                     " %s ", run_name(scene).text);
        if (scene_is_over(scene) && top.width > canvas_width(outcome_words(scene->now.outcome)))
            canvas_print(&top, outcome_style(scene->now.outcome), "%s ",
                         outcome_words(scene->now.outcome));
    } else {
        canvas_print(&top, STYLE_DIM, " %d×%d", view->maze->rows, view->maze->cols);
        canvas_print(&top, STYLE_BOLD, " %s ", view->title);
        if (view->maze == &view->app->document.maze && document_is_modified(&view->app->document))
            canvas_print(&top, STYLE_WARM, "(modified) ");
    }
    draw_legend(view, scene, rect_inset(rect_row(rect, rect.height - 1), 0, 1));
}
