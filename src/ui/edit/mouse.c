#include "ui/edit/mouse.h"

#include "ui/edit/tool.h"

static struct place spot_under(const struct editor_view *view, const struct pointer *pointer)
{
    return box_clamp(box_of_maze(view->maze),
                     viewport_spot_at(&view->viewport, pointer->y, pointer->x));
}

static int nearest_line(int spot, int before, int after)
{
    return spot % 2 == 0 ? spot : before < spot ? spot - 1 : after > spot ? spot + 1 : spot;
}

/* Thin walls are narrow to aim at, so the outer quarter of a cell counts as the line beside it. */
static struct place spot_aimed_at(const struct editor_view *view, const struct pointer *pointer,
                                  enum cell_kind material)
{
    const struct viewport *const viewport = &view->viewport;
    const struct place spot = spot_under(view, pointer);
    const int y = pointer->y, x = pointer->x, cols = viewport->pitch / 4, rows = cols / 2;

    if (view->maze->style == STYLE_BLOCK || material != CELL_ROCK || view->tool > TOOL_RECTANGLE)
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

static enum cell_kind choose_material(const struct editor_view *view, const struct pointer *pointer)
{
    if (pointer->button == BUTTON_RIGHT)
        return tool_material(view) == CELL_ROCK ? CELL_FLOOR : CELL_ROCK;
    return view->tool == TOOL_PEN && is_wall(view->maze, spot_under(view, pointer))
               ? CELL_FLOOR
               : tool_material(view);
}

/* How far the pointer lies outward of a point, toward one side. A row is two pixels high. */
static int pixels_toward(enum direction side, const struct pointer *pointer, int y, int x)
{
    return 2 * direction_rows(side) * (pointer->y - y) + direction_cols(side) * (pointer->x - x);
}

static void drag_side(struct editor_view *view, const struct pointer *pointer)
{
    const struct rect area = view->viewport.area;
    const int bottom = area.y + area.height - 1, right = area.x + area.width - 1;
    struct tool_drag *const drag = &view->drag;
    int furthest = INT_MIN;

    for (enum direction side = NORTH; side <= WEST; side++) {
        const int outward = pixels_toward(side, pointer, side == NORTH ? area.y : bottom,
                                          side == WEST ? area.x : right);
        if (outward > furthest) {
            furthest = outward;
            drag->side = side;
        }
    }
    drag->origin = *pointer;
    drag->pitch = MAX(view->viewport.pitch, 1);
}

static void press(struct editor_view *view, const struct pointer *pointer)
{
    const enum tool tool = view->tool;
    const struct viewport *const viewport = &view->viewport;

    /* Even a release that never came ends here. */
    if (view->drag.by_mouse)
        tool_cancel(view);
    if (!rect_contains(tool == TOOL_RESIZE ? viewport->pane : viewport->area, pointer->y,
                       pointer->x))
        return;
    editor_view_clear_preview(view);
    tool_cancel(view);
    view->tool = tool;

    const enum cell_kind material = choose_material(view, pointer);
    view->cursor = spot_aimed_at(view, pointer, material);
    view->drag.by_mouse = true;
    tool_press(view, material);
    view->drag.by_mouse = view->drag.is_held;
    if (tool == TOOL_RESIZE)
        drag_side(view, pointer);
    view->viewport.is_panned = true; /* the maze must not slide from under the pointer */
}

/* The pen draws as far as the edge, and then nothing until it is back. */
static void drag_pen(struct editor_view *view, struct place spot, bool is_inside)
{
    struct tool_drag *const drag = &view->drag;

    if (drag->is_off_maze && is_inside)
        drag->pen = pen_down(view->document, spot, drag->material);
    if (!drag->is_off_maze || is_inside)
        tool_move(view, spot);
    drag->is_off_maze = !is_inside;
}

static void move(struct editor_view *view, const struct pointer *pointer)
{
    struct tool_drag *const drag = &view->drag;
    const bool is_inside = rect_contains(view->viewport.area, pointer->y, pointer->x);

    if (view->tool == TOOL_PEN) {
        drag_pen(view, spot_aimed_at(view, pointer, drag->material), is_inside);
    } else if (view->tool == TOOL_RESIZE) {
        drag->lines =
            pixels_toward(drag->side, pointer, drag->origin.y, drag->origin.x) / drag->pitch;
        editor_view_clear_preview(view);
    } else {
        tool_move(view, spot_aimed_at(view, pointer, drag->material));
        view->viewport.is_panned = is_inside; /* past the pane's edge, it scrolls */
    }
}

void mouse_point(void *self, const struct pointer *pointer)
{
    struct editor_view *const view = self;
    const bool is_release = pointer->action == POINTER_RELEASE;

    view->has_news = true;
    if (viewport_point(&view->viewport, pointer, BUTTON_MIDDLE) ||
        pointer->action >= POINTER_WHEEL_UP)
        return;
    if (pointer->action == POINTER_PRESS) {
        press(view, pointer);
        return;
    }
    if (!view->drag.by_mouse)
        return;
    if (!is_release || view->tool != TOOL_PEN ||
        rect_contains(view->viewport.area, pointer->y, pointer->x))
        move(view, pointer);
    if (is_release) {
        tool_release(view);
        view->viewport.is_panned = true;
    }
}
