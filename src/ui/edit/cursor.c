/* The keys that work at the cursor. */
#include "editor/tools.h"
#include "ui/edit/commands.h"
#include "ui/edit/hand.h"

enum action {
    ACTION_MOVE,
    ACTION_LEAP,
    ACTION_TOGGLE,
    ACTION_SIDE,
    ACTION_USE,
    ACTION_CARVE,
    ACTION_ZOOM,
    ACTION_FIT,
    ACTION_PATH,
    ACTION_WATCH
};

static void resize(struct desk *desk, enum direction side, int lines)
{
    struct failure failure;
    const bool done = hand_resize(desk, side, lines, &failure);
    const struct place cursor = desk->cursor;

    if (desk_finish(desk, done, &failure) && (side == NORTH || side == WEST))
        desk->cursor = spot_step(cursor, opposite(side), lines * spot_pitch(desk->maze));
    desk_settle(desk);
}

static void move(struct desk *desk, enum direction direction, int cells)
{
    const struct box box = box_of_maze(desk->maze);
    const int rim =
        spot_part(desk->maze, desk->cursor) == SPOT_POST ? 0 : spot_pitch(desk->maze) - 1;

    desk->viewport.is_panned = false;
    hand_move(desk, box_clamp((struct box){rim, rim, box.bottom - rim, box.right - rim},
                              spot_step(desk->cursor, direction, cells * spot_pitch(desk->maze))));
}

/* A quarter of what is in sight. */
static void leap(struct desk *desk, enum direction direction)
{
    const struct viewport *const viewport = &desk->viewport;
    const int pixels = direction_rows(direction) != 0 ? viewport->area.height * viewport->row_pixels
                                                      : viewport->area.width;

    move(desk, direction,
         viewport_spot_of_pixel(viewport, pixels / 4) / spot_pitch(desk->maze) + 1);
}

static void toggle(struct desk *desk, struct place spot)
{
    struct failure failure;

    desk->viewport.is_panned = false;
    desk_finish(desk, tool_toggle(desk->document, spot, &failure), &failure);
}

static void set_side(struct desk *desk, enum direction side)
{
    hand_let_go(desk);
    if (desk->tool == TOOL_RESIZE) {
        resize(desk, side, -1);
    } else if (desk->maze->style == STYLE_THIN) {
        toggle(desk, spot_step(desk->cursor, side, 1));
    } else {
        move(desk, side, 1);
        draft_paint(desk->document, desk->cursor, hand_ink(desk));
        desk_finish(desk, true, NULL);
    }
}

static void use_tool(struct desk *desk)
{
    desk->viewport.is_panned = false;
    if (desk->grip.is_held)
        hand_release(desk);
    else if (desk->tool == TOOL_RESIZE)
        desk->tool = TOOL_PEN;
    else
        hand_press(desk, hand_ink(desk));
}

/* Esc first backs out of whatever is under way. */
static void watch(struct desk *desk, bool by_escape)
{
    const bool is_under_way =
        desk->grip.is_held || desk->has_selection || desk->tool >= TOOL_RESIZE;

    hand_let_go(desk);
    if (desk->tool >= TOOL_SELECT)
        desk->tool = TOOL_PEN;
    desk->has_selection = false;
    desk->screen.closed = !by_escape || !is_under_way;
}

static void act(void *self, int action, int which)
{
    struct desk *const desk = self;

    switch ((enum action)action) {
    case ACTION_MOVE:
        if (desk->tool == TOOL_RESIZE)
            resize(desk, which % DIRECTIONS, 1);
        else
            move(desk, which % DIRECTIONS, 1);
        break;
    case ACTION_LEAP:
        leap(desk, which);
        break;
    case ACTION_TOGGLE:
        if (desk->grip.is_held)
            hand_release(desk);
        else
            toggle(desk, desk->cursor);
        break;
    case ACTION_SIDE:
        set_side(desk, which % DIRECTIONS);
        break;
    case ACTION_USE:
        use_tool(desk);
        break;
    case ACTION_CARVE:
        hand_let_go(desk);
        desk->habits->carves = !desk->habits->carves;
        break;
    case ACTION_ZOOM:
        viewport_zoom(&desk->viewport, which % 2 == 0 ? 1 : -1, desk->cursor);
        break;
    case ACTION_FIT:
        viewport_reset(&desk->viewport);
        break;
    case ACTION_PATH:
        desk->habits->shows_path = !desk->habits->shows_path;
        break;
    case ACTION_WATCH:
        watch(desk, which == 1);
        break;
    }
}

static const struct binding drawing_bindings[] = {
    {ACTION_MOVE,
     {INPUT_UP, INPUT_RIGHT, INPUT_DOWN, INPUT_LEFT, 'k', 'l', 'j', 'h'},
     "←↓↑→",
     "move the cursor; also hjkl",
     "move",
     2},
    {ACTION_LEAP,
     {INPUT_PAGE_UP, INPUT_END, INPUT_PAGE_DOWN, INPUT_HOME},
     "PgUp PgDn",
     "move far; also Home and End",
     NULL,
     0},
    {ACTION_USE, {INPUT_ENTER}, NULL, "put the tool down, lift it", "use tool", 1},
    {0, {0}, "drag", "draw; from a wall, erase", NULL, 0},
    {0, {0}, "buttons", "right erases, middle pans", NULL, 0},
    {ACTION_CARVE, {'x', INPUT_TAB}, NULL, "lay walls or carve passages", NULL, 0},
    {ACTION_PATH, {'t'}, NULL, "show the shortest path", NULL, 0},
    {ACTION_ZOOM, {'z', 'Z', '+', '-', '='}, "z Z + -", "zoom in, out; or the wheel", NULL, 0},
    {ACTION_FIT, {'0'}, NULL, "fit the maze to the window", NULL, 0},
    {ACTION_WATCH, {'e', INPUT_ESCAPE}, NULL, "watch it being solved", "watch", 0},
    {0},
};

const struct keymap drawing_keys = {"Drawing", drawing_bindings, act};

#define SIDE_KEYS                                                                                  \
    {                                                                                              \
        INPUT_SHIFT_UP, INPUT_SHIFT_RIGHT, INPUT_SHIFT_DOWN, INPUT_SHIFT_LEFT, 'K', 'L', 'J', 'H'  \
    }

static const struct binding block_bindings[] = {
    {ACTION_TOGGLE, {' '}, NULL, "wall or floor here", "wall", 1},
    {ACTION_SIDE, SIDE_KEYS, "HJKL", "move and draw; Shift-←→", NULL, 0},
    {0},
};

static const struct binding thin_bindings[] = {
    {ACTION_SIDE, SIDE_KEYS, "HJKL", "wall on that side; Shift-←→", "wall", 1},
    {ACTION_TOGGLE, {' '}, NULL, "box this cell in, or open it", "box in", 3},
    {0},
};

const struct keymap style_keys[] = {[STYLE_BLOCK] = {"Drawing blocks", block_bindings, act},
                                    [STYLE_THIN] = {"Drawing thin walls", thin_bindings, act}};

/* A tool's key also puts it down, or lifts it. */
static void take_tool(void *self, int action, int which)
{
    struct desk *const desk = self;
    const enum tool tool = action;

    (void)which;
    if (tool >= TOOL_FLOOD) {
        hand_let_go(desk);
        hand_apply(desk, tool);
    } else if ((tool == desk->tool && (desk->grip.is_held || tool == TOOL_RESIZE)) ||
               (hand_pick(desk, tool) && tool != TOOL_RESIZE)) {
        use_tool(desk);
    }
}

static const struct binding tool_bindings[] = {
    {TOOL_PEN, {'d'}, NULL, "pen: draws as it moves", NULL, 0},
    {TOOL_LINE, {'i'}, NULL, "line from here", NULL, 0},
    {TOOL_RECTANGLE, {'r'}, NULL, "rectangle from here", NULL, 0},
    {TOOL_FLOOD, {'f'}, NULL, "flood: solid, or hollow", NULL, 0},
    {TOOL_MAZE, {'a'}, NULL, "fill the outline with maze", NULL, 0},
    {TOOL_CUT_AWAY, {'~'}, NULL, "cut this area away", NULL, 0},
    {TOOL_START, {'s'}, NULL, "put the start here", NULL, 0},
    {TOOL_GOAL, {'g'}, NULL, "add or remove a goal here", NULL, 0},
    {TOOL_SELECT, {'v'}, NULL, "select from here", NULL, 0},
    {TOOL_PASTE, {'p'}, NULL, "paste", NULL, 0},
    {TOOL_RESIZE, {'b'}, NULL, "resize from any side", NULL, 0},
    {0},
};

const struct keymap tool_keys = {"Tools", tool_bindings, take_tool};
