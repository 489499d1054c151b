/* The keys that work on the selection, or on the whole maze. */
#include "editor/restyle.h"
#include "editor/tools.h"
#include "ui/dialog.h"
#include "ui/edit/commands.h"
#include "ui/edit/hand.h"
#include "ui/edit/working.h"

enum action {
    ACTION_UNDO,
    ACTION_COPY,
    ACTION_TRANSFORM,
    ACTION_CLEAR,
    ACTION_STYLE,
    ACTION_EDGE_GOAL,
    ACTION_KEEP_SOLVABLE
};

/* A selection of blocks need not hold whole thin cells. */
static void travel(struct desk *desk, bool back)
{
    const enum maze_style style = desk->maze->style;
    struct failure failure;

    working_show((back ? history_last : history_next)(&desk->document->history).count * FLIP_CELLS);

    const bool done = (back ? editor_undo : editor_redo)(&desk->editor, &failure);
    if (desk_finish(desk, done, &failure) && desk->maze->style != style)
        desk->has_selection = false;
}

static struct box begin_work(const struct desk *desk)
{
    const struct box box = desk_target(desk);

    working_show((size_t)(box.bottom - box.top + 1) * (size_t)(box.right - box.left + 1));
    return box;
}

static void copy(struct desk *desk)
{
    struct failure failure;

    if (clip_copy(&desk->habits->clip, desk->maze, begin_work(desk), &failure))
        app_notify(desk->app, "Copied the %s; p pastes it.",
                   desk->has_selection ? "selection" : "whole maze");
    else
        app_complain(desk->app, NULL, &failure);
}

static void transform(struct desk *desk, enum transform how)
{
    struct box box = begin_work(desk);
    struct failure failure;

    if (desk->tool == TOOL_PASTE) {
        if (!clip_transform(&desk->habits->clip, how, &failure))
            app_complain(desk->app, NULL, &failure);
    } else if (desk_finish(desk, box_transform(desk->document, &box, how, &failure), &failure)) {
        desk->selection = box;
    }
}

static void clear(struct desk *desk)
{
    static const struct choice choices[] = {{'e', "An empty room, to lay walls in"},
                                            {'r', "Solid rock, to carve passages out of"}};

    if (!desk->has_selection) {
        const int choice = dialog_choose(desk->app, "Clear the maze", "What should be left?",
                                         choices, COUNT_OF(choices));
        if (choice == DIALOG_CANCELLED)
            return;
        desk->habits->carves = choices[choice].key == 'r';
    }
    tool_clear(desk->document, begin_work(desk), desk->habits->carves ? CELL_ROCK : CELL_FLOOR);
    desk_finish(desk, true, NULL);
}

static void change_style(struct desk *desk)
{
    struct failure failure;

    desk->has_selection = false;
    desk->viewport.is_panned = false;
    working_show(maze_bytes(desk->maze));

    const bool done = restyle(desk->document, &desk->cursor, &failure);
    if (desk_finish(desk, done, &failure))
        app_notify(desk->app, "This is now a %s maze.", maze_style_name(desk->maze->style));
    else if (!done)
        app_complain(desk->app, "The style was not changed", &failure);
}

static void toggle_edge_goal(struct desk *desk)
{
    draft_toggle_edge_goal(desk->document);
    if (desk_finish(desk, true, NULL))
        app_notify(desk->app, "%s gap in the border is %s goal.",
                   desk->maze->edge_goal ? "Every" : "A",
                   desk->maze->edge_goal ? "now a" : "no longer a");
}

static void toggle_keep_solvable(struct desk *desk)
{
    desk->document->keep_solvable = !desk->document->keep_solvable;
    if (!desk->document->keep_solvable)
        app_notify(desk->app, "Any wall is allowed again.");
    else if (desk->editor.survey.was_cut)
        app_notify(desk->app, "Once there is a way to a goal, no wall may close the last one.");
    else
        app_notify(desk->app, "No wall may now cut the start off from every goal.");
}

static void act(void *self, int action, int which)
{
    struct desk *const desk = self;
    const bool was_previewing = desk->grip.is_held && desk->tool != TOOL_PEN;

    if (action != ACTION_TRANSFORM || desk->tool != TOOL_PASTE)
        hand_let_go(desk);
    switch ((enum action)action) {
    case ACTION_UNDO:
        if (!was_previewing)
            travel(desk, which == 0);
        break;
    case ACTION_COPY:
        copy(desk);
        break;
    case ACTION_TRANSFORM:
        transform(desk, which);
        break;
    case ACTION_CLEAR:
        clear(desk);
        break;
    case ACTION_STYLE:
        change_style(desk);
        break;
    case ACTION_EDGE_GOAL:
        toggle_edge_goal(desk);
        break;
    case ACTION_KEEP_SOLVABLE:
        toggle_keep_solvable(desk);
        break;
    }
}

static const struct binding bindings[] = {
    {ACTION_UNDO, {'u', CONTROL('R')}, NULL, "undo, redo", "undo", 1},
    {ACTION_COPY, {'c'}, NULL, "copy", NULL, 0},
    {ACTION_TRANSFORM, {'M', 'F', 'R'}, NULL, "mirror, flip, rotate", NULL, 0},
    {ACTION_CLEAR, {'C', INPUT_DELETE}, NULL, "clear", NULL, 0},
    {ACTION_STYLE, {'y'}, NULL, "thin walls or blocks", NULL, 0},
    {ACTION_EDGE_GOAL, {'E'}, NULL, "any way out is a goal", NULL, 0},
    {ACTION_KEEP_SOLVABLE, {'!'}, NULL, "keep it solvable", NULL, 0},
    {0},
};

const struct keymap change_keys = {"The selection, or the whole maze", bindings, act};
