#include "ui/edit/tool.h"

#include <stdlib.h>

#include "base/text.h"
#include "editor/component.h"
#include "editor/edits.h"
#include "editor/flood.h"
#include "editor/maze_fill.h"
#include "editor/resize.h"

enum cell_kind tool_material(const struct editor_view *view)
{
    return view->prefs->carves ? CELL_FLOOR : CELL_ROCK;
}

bool tool_select(struct editor_view *view, enum tool tool)
{
    const struct clip *const clip = &view->prefs->clip;

    tool_cancel(view);
    if (tool == TOOL_PASTE && clip->spots == NULL) {
        app_notify(view->app, "Nothing is copied yet: v selects, and c copies.");
        return false;
    }
    if (tool == TOOL_PASTE && clip->style != view->maze->style) {
        app_notify(view->app, "What was copied is from a %s maze; y changes this one's style.",
                   maze_style_name(clip->style));
        return false;
    }
    view->tool = tool;
    if (tool < TOOL_FLOOD)
        view->has_selection = false;
    return true;
}

static void weave(struct editor_view *view)
{
    const cell_id start = view->maze->start, cell = editor_view_cell(view);
    const bool is_rock = component_kind(view->maze, cell) == CELL_ROCK;
    const char *const what = view->has_selection ? "selection" : is_rock ? "rock" : "area";
    struct failure failure;
    const bool done =
        view->has_selection
            ? fill_box_with_maze(view->document, view->selection, random_fresh_seed(), &failure)
            : fill_component_with_maze(view->document, cell, random_fresh_seed(), &failure);

    if (!done && is_rock && !view->has_selection)
        text_append(failure.cause, sizeof failure.cause, "; go inside the outline first");
    if (!editor_view_finish(view, done, &failure))
        return;
    view->has_selection = false;
    app_notify(view->app, "Filled the %s with maze%s; u undoes it.", what,
               view->maze->start != start ? ", and moved S and G into it" : "");
}

static void cut_away(struct editor_view *view)
{
    static const char *const deeds[] = {
        [CELL_OUTSIDE] = "Brought this area back as floor",
        [CELL_FLOOR] = "Cut this area away, so that it is outside the maze",
        [CELL_ROCK] = "Cut away this wall, and every wall that is joined to it"};
    const enum cell_kind kind = component_kind(view->maze, editor_view_cell(view));
    struct failure failure;

    if (editor_view_finish(view, flood_cut_away(view->document, editor_view_cell(view), &failure),
                           &failure))
        app_notify(view->app, "%s; u undoes it.", deeds[kind]);
}

void tool_apply(struct editor_view *view, enum tool tool)
{
    const cell_id cell = editor_view_cell(view);
    struct failure failure;

    if (tool < TOOL_START)
        busy_announce(maze_bytes(view->maze));
    if (tool == TOOL_MAZE) {
        weave(view);
    } else if (tool == TOOL_CUT_AWAY) {
        cut_away(view);
    } else if (tool == TOOL_FLOOD) {
        editor_view_finish(view, flood_invert(view->document, cell, &failure), &failure);
    } else {
        (tool == TOOL_START ? edit_move_start : edit_toggle_goal)(view->document, cell);
        editor_view_finish(view, true, NULL);
    }
}

static void commit_pen(struct editor_view *view, struct pen *pen)
{
    if (pen->skipped_an_end)
        app_notify(view->app, "Walls go around the start and the goals.");
    pen->skipped_an_end = false;
    editor_view_commit(view);
}

void tool_press(struct editor_view *view, enum cell_kind material)
{
    struct tool_drag *const drag = &view->drag;
    const bool draws = view->tool <= TOOL_RECTANGLE;

    if (view->tool >= TOOL_FLOOD) {
        tool_apply(view, view->tool);
        view->tool = TOOL_PEN;
        return;
    }
    /* By the keys, a thin wall is drawn from corner to corner. */
    if (draws && !drag->by_mouse && material == CELL_ROCK && view->maze->style == STYLE_THIN)
        view->cursor = (struct place){view->cursor.row - 1, view->cursor.col - 1};
    *drag = (struct tool_drag){true, drag->by_mouse, material, .anchor = view->cursor};
    if (view->tool == TOOL_PEN) {
        drag->pen = pen_down(view->document, view->cursor, material);
        commit_pen(view, &drag->pen);
    }
    tool_move(view, view->cursor);
}

void tool_move(struct editor_view *view, struct place spot)
{
    struct tool_drag *const drag = &view->drag;

    view->cursor = spot;
    if (!drag->is_held)
        return;
    if (view->tool == TOOL_PEN) {
        pen_move(&drag->pen, spot);
        commit_pen(view, &drag->pen);
        return;
    }
    editor_view_clear_preview(view);
    if (view->tool == TOOL_SELECT) {
        view->selection = box_around(view->maze, drag->anchor, spot);
        view->has_selection = true;
    }
}

bool tool_resize(struct editor_view *view, enum direction side, int lines, struct failure *failure)
{
    for (int i = 0; i < abs(lines); i++)
        if (!(lines > 0 ? resize_grow : resize_shrink)(view->document, side, failure))
            return false;
    return true;
}

/* Returns the pen, for the tools that use one. */
static struct pen edit_shape(struct editor_view *view)
{
    const struct tool_drag *const drag = &view->drag;
    const struct clip *const clip = &view->prefs->clip;
    struct pen pen = {0};
    struct failure unused; /* a side that can go no further just stops */

    if (view->tool == TOOL_LINE) {
        pen = pen_down(view->document, drag->anchor, drag->material);
        pen_finish(&pen, view->cursor);
    } else if (view->tool == TOOL_RECTANGLE) {
        pen = pen_rectangle(view->document, drag->anchor, view->cursor, drag->material);
    } else if (view->tool == TOOL_PASTE) {
        clip_paste(clip, view->document,
                   clip_box(clip, spot_of_cell(view->maze, editor_view_cell(view))), false);
    } else if (view->tool == TOOL_RESIZE) {
        tool_resize(view, drag->side, drag->lines, &unused);
    }
    return pen;
}

void tool_preview(struct editor_view *view)
{
    const struct history *const history = &view->document->history;

    if (!view->drag.is_held || view->tool == TOOL_PEN || history_pending(history).count > 0)
        return;
    editor_view_clear_preview(view);
    edit_shape(view);
    if (history->out_of_memory)
        editor_view_clear_preview(view);
    editor_view_highlight(view, history_pending(history));
}

void tool_release(struct editor_view *view)
{
    struct pen pen = view->drag.pen;

    if (view->tool == TOOL_PASTE)
        busy_announce((size_t)view->prefs->clip.height * (size_t)view->prefs->clip.width);
    if (view->tool != TOOL_PEN) {
        editor_view_clear_preview(view);
        pen = edit_shape(view);
    } else if (!view->drag.is_off_maze) {
        pen_finish(&pen, view->cursor);
    }
    commit_pen(view, &pen);
    tool_cancel(view);
}

void tool_cancel(struct editor_view *view)
{
    if (history_pending(&view->document->history).count > 0)
        editor_view_clear_preview(view);
    if (view->tool == TOOL_PASTE && view->drag.is_held)
        view->tool = TOOL_PEN;
    view->drag = (struct tool_drag){0};
    editor_end_stroke(&view->editor);
    editor_view_fix_cursor(view);
}

static const char *pen_advice(const struct editor_view *view)
{
    if (!viewport_is_roomy(&view->viewport))
        return "Drag to draw. At this size the mouse cannot reach every cell: z zooms in.";
    if (view->prefs->carves)
        return "Drag to carve a passage, or press Enter and move. The right button fills in.";
    if (view->maze->style == STYLE_THIN)
        return "Drag to draw walls; begin on a wall to erase. Shift-arrows set one side.";
    return "Drag to draw walls; begin on a wall to erase. Space sets one block.";
}

const char *tool_advice(const struct editor_view *view)
{
    static const struct {
        const char *ready, *held;
    } advice[TOOLS] = {
        [TOOL_PEN] = {NULL, "The pen is down: move to draw. Enter lifts it."},
        [TOOL_LINE] = {"Drag a line, or press Enter at each end.",
                       "Move to the other end. Enter draws the line; Esc cancels."},
        [TOOL_RECTANGLE] = {"Drag a rectangle, or press Enter at two corners.",
                            "Move to the other corner. Enter draws the rectangle; Esc cancels."},
        [TOOL_SELECT] = {"Drag over a part of the maze, or press Enter at two corners.", NULL},
        [TOOL_PASTE] = {"",
                        "Move it; M, F and R mirror, flip and rotate it. Enter or a click pastes."},
        [TOOL_RESIZE] =
            {"Drag a side. Arrows push that side out, Shift-arrows pull it in; Esc ends.", NULL},
        [TOOL_FLOOD] = {"Click an open area to make it solid, or rock to hollow it out.", NULL},
        [TOOL_MAZE] = {"Click inside an outline to fill it with maze.", NULL},
        [TOOL_CUT_AWAY] = {"Click an area to cut it away, so that the maze has a shape.", NULL},
        [TOOL_START] = {"Click where the start should be.", NULL},
        [TOOL_GOAL] = {"Click to add a goal, or to take one away.", NULL},
    };

    if (view->has_selection && view->tool == TOOL_SELECT)
        return "a fills it with maze, c copies, Del clears; M, F, R mirror, flip, rotate.";
    if (view->drag.is_held && !view->drag.by_mouse && advice[view->tool].held != NULL)
        return advice[view->tool].held;
    return view->tool == TOOL_PEN ? pen_advice(view) : advice[view->tool].ready;
}
