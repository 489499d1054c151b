#include "ui/edit/mouse.h"

#include "ui/edit/hand.h"

static struct place spot_under(const struct desk *desk, const struct pointer *pointer)
{
    return box_clamp(box_of_maze(desk->maze),
                     viewport_spot_at(&desk->viewport, pointer->y, pointer->x));
}

static int nearest_line(int spot, int before, int after)
{
    return spot % 2 == 0 ? spot : before < spot ? spot - 1 : after > spot ? spot + 1 : spot;
}

/* Thin walls are narrow to aim at, so the outer quarter of a cell counts as the line beside it. */
static struct place spot_aimed_at(const struct desk *desk, const struct pointer *pointer,
                                  enum cell_kind ink)
{
    const struct viewport *const viewport = &desk->viewport;
    const struct place spot = spot_under(desk, pointer);
    const int y = pointer->y, x = pointer->x, cols = viewport->pitch / 4, rows = cols / 2;

    if (desk->maze->style == STYLE_BLOCK || ink != CELL_ROCK || desk->tool > TOOL_RECTANGLE)
        return spot;
    return (struct place){nearest_line(spot.row, viewport_spot_at(viewport, y - rows, x).row,
                                       viewport_spot_at(viewport, y + rows, x).row),
                          nearest_line(spot.col, viewport_spot_at(viewport, y, x - cols).col,
                                       viewport_spot_at(viewport, y, x + cols).col)};
}

static bool is_wall(const struct maze *maze, struct place spot)
{
    return spot_part(maze, spot) == SPOT_CELL ? cell_is_solid(maze, spot_cell(maze, spot))
                                              : spot_kind(maze, spot) == CELL_ROCK;
}

static enum cell_kind choose_ink(const struct desk *desk, const struct pointer *pointer)
{
    if (pointer->button == BUTTON_RIGHT)
        return hand_ink(desk) == CELL_ROCK ? CELL_FLOOR : CELL_ROCK;
    return desk->tool == TOOL_PEN && is_wall(desk->maze, spot_under(desk, pointer))
               ? CELL_FLOOR
               : hand_ink(desk);
}

/* How far the pointer lies outward of a point, toward one side. A row is two pixels high. */
static int pixels_toward(enum direction side, const struct pointer *pointer, int y, int x)
{
    return 2 * direction_rows(side) * (pointer->y - y) + direction_cols(side) * (pointer->x - x);
}

static void grip_side(struct desk *desk, const struct pointer *pointer)
{
    const struct rect area = desk->viewport.area;
    const int bottom = area.y + area.height - 1, right = area.x + area.width - 1;
    struct grip *const grip = &desk->grip;
    int furthest = INT_MIN;

    for (enum direction side = NORTH; side <= WEST; side++) {
        const int outward = pixels_toward(side, pointer, side == NORTH ? area.y : bottom,
                                          side == WEST ? area.x : right);
        if (outward > furthest) {
            furthest = outward;
            grip->side = side;
        }
    }
    grip->origin = *pointer;
    grip->pitch = MAX(desk->viewport.pitch, 1);
}

static void press(struct desk *desk, const struct pointer *pointer)
{
    const enum tool tool = desk->tool;
    const struct viewport *const viewport = &desk->viewport;

    /* Even a release that never came ends here. */
    if (desk->grip.by_mouse)
        hand_let_go(desk);
    if (!rect_contains(tool == TOOL_RESIZE ? viewport->pane : viewport->area, pointer->y,
                       pointer->x))
        return;
    desk_clear_draft(desk);
    hand_let_go(desk);
    desk->tool = tool;

    const enum cell_kind ink = choose_ink(desk, pointer);
    desk->cursor = spot_aimed_at(desk, pointer, ink);
    desk->grip.by_mouse = true;
    hand_press(desk, ink);
    desk->grip.by_mouse = desk->grip.is_held;
    if (tool == TOOL_RESIZE)
        grip_side(desk, pointer);
    desk->viewport.is_panned = true; /* the maze must not slide from under the pointer */
}

/* The pen draws as far as the edge, and then nothing until it is back. */
static void drag_pen(struct desk *desk, struct place spot, bool is_inside)
{
    struct grip *const grip = &desk->grip;

    if (grip->is_off_maze && is_inside)
        grip->pen = pen_down(desk->document, spot, grip->ink);
    if (!grip->is_off_maze || is_inside)
        hand_move(desk, spot);
    grip->is_off_maze = !is_inside;
}

static void drag(struct desk *desk, const struct pointer *pointer)
{
    struct grip *const grip = &desk->grip;
    const bool is_inside = rect_contains(desk->viewport.area, pointer->y, pointer->x);

    if (desk->tool == TOOL_PEN) {
        drag_pen(desk, spot_aimed_at(desk, pointer, grip->ink), is_inside);
    } else if (desk->tool == TOOL_RESIZE) {
        grip->lines =
            pixels_toward(grip->side, pointer, grip->origin.y, grip->origin.x) / grip->pitch;
        desk_clear_draft(desk);
    } else {
        hand_move(desk, spot_aimed_at(desk, pointer, grip->ink));
        desk->viewport.is_panned = is_inside; /* past the pane's edge, it scrolls */
    }
}

void mouse_point(void *self, const struct pointer *pointer)
{
    struct desk *const desk = self;
    const bool is_release = pointer->action == POINTER_RELEASE;

    desk->has_news = true;
    if (viewport_point(&desk->viewport, pointer, BUTTON_MIDDLE) ||
        pointer->action >= POINTER_WHEEL_UP)
        return;
    if (pointer->action == POINTER_PRESS) {
        press(desk, pointer);
        return;
    }
    if (!desk->grip.by_mouse)
        return;
    if (!is_release || desk->tool != TOOL_PEN ||
        rect_contains(desk->viewport.area, pointer->y, pointer->x))
        drag(desk, pointer);
    if (is_release) {
        hand_release(desk);
        desk->viewport.is_panned = true;
    }
}
