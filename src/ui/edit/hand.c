#include "ui/edit/hand.h"

#include <stdlib.h>

#include "base/text.h"
#include "editor/area.h"
#include "editor/flood.h"
#include "editor/resize.h"
#include "editor/tools.h"
#include "editor/weave.h"
#include "ui/edit/working.h"

enum cell_kind hand_ink(const struct desk *desk)
{
    return desk->habits->carves ? CELL_FLOOR : CELL_ROCK;
}

bool hand_pick(struct desk *desk, enum tool tool)
{
    const struct clip *const clip = &desk->habits->clip;

    hand_let_go(desk);
    if (tool == TOOL_PASTE && clip->spots == NULL) {
        app_notify(desk->app, "Nothing is copied yet: v selects, and c copies.");
        return false;
    }
    if (tool == TOOL_PASTE && clip->style != desk->maze->style) {
        app_notify(desk->app, "What was copied is from a %s maze; y changes this one's style.",
                   maze_style_name(clip->style));
        return false;
    }
    desk->tool = tool;
    if (tool < TOOL_FLOOD)
        desk->has_selection = false;
    return true;
}

static void weave(struct desk *desk)
{
    const cell_id start = desk->maze->start, cell = desk_cell(desk);
    const bool is_rock = area_kind(desk->maze, cell) == CELL_ROCK;
    const char *const what = desk->has_selection ? "selection" : is_rock ? "rock" : "area";
    struct failure failure;
    const bool done =
        desk->has_selection
            ? weave_box(desk->document, desk->selection, random_fresh_seed(), &failure)
            : weave_area(desk->document, cell, random_fresh_seed(), &failure);

    if (!done && is_rock && !desk->has_selection)
        text_append(failure.cause, sizeof failure.cause, "; go inside the outline first");
    if (!desk_finish(desk, done, &failure))
        return;
    desk->has_selection = false;
    app_notify(desk->app, "Filled the %s with maze%s; u undoes it.", what,
               desk->maze->start != start ? ", and moved S and G into it" : "");
}

static void cut_away(struct desk *desk)
{
    static const char *const deeds[] = {
        [CELL_OUTSIDE] = "Brought this area back as floor",
        [CELL_FLOOR] = "Cut this area away, so that it is outside the maze",
        [CELL_ROCK] = "Cut away this wall, and every wall that is joined to it"};
    const enum cell_kind kind = area_kind(desk->maze, desk_cell(desk));
    struct failure failure;

    if (desk_finish(desk, flood_cut_away(desk->document, desk_cell(desk), &failure), &failure))
        app_notify(desk->app, "%s; u undoes it.", deeds[kind]);
}

void hand_apply(struct desk *desk, enum tool tool)
{
    const cell_id cell = desk_cell(desk);
    struct failure failure;

    if (tool < TOOL_START)
        working_show(maze_bytes(desk->maze));
    if (tool == TOOL_MAZE) {
        weave(desk);
    } else if (tool == TOOL_CUT_AWAY) {
        cut_away(desk);
    } else if (tool == TOOL_FLOOD) {
        desk_finish(desk, flood_invert(desk->document, cell, &failure), &failure);
    } else {
        (tool == TOOL_START ? draft_start : tool_toggle_goal)(desk->document, cell);
        desk_finish(desk, true, NULL);
    }
}

static void commit_pen(struct desk *desk, struct pen *pen)
{
    if (pen->spared)
        app_notify(desk->app, "Walls go around the start and the goals.");
    pen->spared = false;
    desk_commit(desk);
}

void hand_press(struct desk *desk, enum cell_kind ink)
{
    struct grip *const grip = &desk->grip;
    const bool draws = desk->tool <= TOOL_RECTANGLE;

    if (desk->tool >= TOOL_FLOOD) {
        hand_apply(desk, desk->tool);
        desk->tool = TOOL_PEN;
        return;
    }
    /* By the keys, a thin wall is drawn from corner to corner. */
    if (draws && !grip->by_mouse && ink == CELL_ROCK && desk->maze->style == STYLE_THIN)
        desk->cursor = (struct place){desk->cursor.row - 1, desk->cursor.col - 1};
    *grip = (struct grip){true, grip->by_mouse, ink, .anchor = desk->cursor};
    if (desk->tool == TOOL_PEN) {
        grip->pen = pen_down(desk->document, desk->cursor, ink);
        commit_pen(desk, &grip->pen);
    }
    hand_move(desk, desk->cursor);
}

void hand_move(struct desk *desk, struct place spot)
{
    struct grip *const grip = &desk->grip;

    desk->cursor = spot;
    if (!grip->is_held)
        return;
    if (desk->tool == TOOL_PEN) {
        pen_move(&grip->pen, spot);
        commit_pen(desk, &grip->pen);
        return;
    }
    desk_clear_draft(desk);
    if (desk->tool == TOOL_SELECT) {
        desk->selection = box_around(desk->maze, grip->anchor, spot);
        desk->has_selection = true;
    }
}

bool hand_resize(struct desk *desk, enum direction side, int lines, struct failure *failure)
{
    for (int i = 0; i < abs(lines); i++)
        if (!(lines > 0 ? resize_grow : resize_shrink)(desk->document, side, failure))
            return false;
    return true;
}

/* Returns the pen, for the tools that use one. */
static struct pen draft_shape(struct desk *desk)
{
    const struct grip *const grip = &desk->grip;
    const struct clip *const clip = &desk->habits->clip;
    struct pen pen = {0};
    struct failure unused; /* a side that can go no further just stops */

    if (desk->tool == TOOL_LINE) {
        pen = pen_down(desk->document, grip->anchor, grip->ink);
        pen_finish(&pen, desk->cursor);
    } else if (desk->tool == TOOL_RECTANGLE) {
        pen = pen_rectangle(desk->document, grip->anchor, desk->cursor, grip->ink);
    } else if (desk->tool == TOOL_PASTE) {
        clip_paste(clip, desk->document, clip_box(clip, spot_of_cell(desk->maze, desk_cell(desk))),
                   false);
    } else if (desk->tool == TOOL_RESIZE) {
        hand_resize(desk, grip->side, grip->lines, &unused);
    }
    return pen;
}

void hand_preview(struct desk *desk)
{
    const struct history *const history = &desk->document->history;

    if (!desk->grip.is_held || desk->tool == TOOL_PEN || history_draft(history).count > 0)
        return;
    desk_clear_draft(desk);
    draft_shape(desk);
    if (history->starved)
        desk_clear_draft(desk);
    desk_mark(desk, history_draft(history));
}

void hand_release(struct desk *desk)
{
    struct pen pen = desk->grip.pen;

    if (desk->tool == TOOL_PASTE)
        working_show((size_t)desk->habits->clip.height * (size_t)desk->habits->clip.width);
    if (desk->tool != TOOL_PEN) {
        desk_clear_draft(desk);
        pen = draft_shape(desk);
    } else if (!desk->grip.is_off_maze) {
        pen_finish(&pen, desk->cursor);
    }
    commit_pen(desk, &pen);
    hand_let_go(desk);
}

void hand_let_go(struct desk *desk)
{
    if (history_draft(&desk->document->history).count > 0)
        desk_clear_draft(desk);
    if (desk->tool == TOOL_PASTE && desk->grip.is_held)
        desk->tool = TOOL_PEN;
    desk->grip = (struct grip){0};
    editor_end_stroke(&desk->editor);
    desk_settle(desk);
}

static const char *pen_advice(const struct desk *desk)
{
    if (!viewport_is_roomy(&desk->viewport))
        return "Drag to draw. At this size the mouse cannot reach every cell: z zooms in.";
    if (desk->habits->carves)
        return "Drag to carve a passage, or press Enter and move. The right button fills in.";
    if (desk->maze->style == STYLE_THIN)
        return "Drag to draw walls; begin on a wall to erase. Shift-arrows set one side.";
    return "Drag to draw walls; begin on a wall to erase. Space sets one block.";
}

const char *hand_advice(const struct desk *desk)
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

    if (desk->has_selection && desk->tool == TOOL_SELECT)
        return "a fills it with maze, c copies, Del clears; M, F, R mirror, flip, rotate.";
    if (desk->grip.is_held && !desk->grip.by_mouse && advice[desk->tool].held != NULL)
        return advice[desk->tool].held;
    return desk->tool == TOOL_PEN ? pen_advice(desk) : advice[desk->tool].ready;
}
