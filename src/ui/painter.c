#include "ui/painter.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "explain/summary.h"
#include "ui/ruler.h"

enum {
    /* When the maze is shrunk, so many cells of a path and of a list are drawn one by one. */
    MOST_TRACED = 1 << 17,
    MOST_LISTED = 1 << 14
};

static struct style style_of(const struct appearance *appearance)
{
    const bool is_dark = appearance->paper == INK_START || appearance->paper == INK_GOAL ||
                         appearance->paper == INK_HERE || appearance->paper == INK_CURSOR;

    if (appearance->paper == INK_DEFAULT)
        return STYLE_PLAIN;
    return (struct style){
        is_dark || appearance->paper == INK_WALL ? INK_WHITE : INK_BLACK, appearance->paper,
        (is_dark ? EMPHASIS_BOLD : 0) | (appearance->stands_out ? EMPHASIS_STANDOUT : 0)};
}

/* Walls are their own colour on their own colour: no seams, and still there in a text capture. */
static wchar_t wall_symbol(const struct viewport *viewport, struct place spot)
{
    if (viewport->style == STYLE_BLOCK || viewport->shrink > 1)
        return glyph(L'█', '#');
    if (spot.row % 2 == 1)
        return glyph(L'█', '|');
    return glyph(L'█', spot.col % 2 == 1 ? '-' : '+');
}

/* A character whose halves differ. */
static void draw_halves(int y, int x, enum ink top, enum ink bottom, wchar_t ascii_wall)
{
    if (!theme_has_unicode())
        canvas_put(y, x, top == INK_WALL ? ascii_wall : L' ', (struct style){top, top, 0});
    else if (!theme_has_colour() && top == INK_WALL)
        canvas_put(y, x, L'▀', STYLE_PLAIN);
    else if (!theme_has_colour())
        canvas_put(y, x, bottom == INK_WALL ? L'▄' : L' ', STYLE_PLAIN);
    else if (bottom == INK_DEFAULT) /* always the lower half: the upper one leaves a seam */
        canvas_put(y, x, L'▄', (struct style){top, bottom, EMPHASIS_REVERSE});
    else
        canvas_put(y, x, L'▄', (struct style){bottom, top, 0});
}

/* Roomy scales */

/* The character of a number that falls this far right of the cell's middle; 0 if it has no room. */
static wchar_t digit_at(const struct viewport *viewport, int64_t number, int right)
{
    char digits[24];
    const int count = snprintf(digits, sizeof digits, "%" PRId64, number);
    const int index = right + (count - 1) / 2;

    if (count > viewport->pitch - (viewport->style == STYLE_THIN))
        return 0;
    return index >= 0 && index < count ? (wchar_t)digits[index] : L' ';
}

static enum direction side_toward(int down, int right)
{
    if (down != 0)
        return down < 0 ? NORTH : SOUTH;
    return right < 0 ? WEST : EAST;
}

/* What a spot shows this far down and right of its middle. */
static wchar_t symbol_at(const struct viewport *viewport, const struct appearance *appearance,
                         int down, int right)
{
    const enum direction side = side_toward(down, right);
    const wchar_t digit = down == 0 && appearance->number >= 0 && appearance->symbol == 0
                              ? digit_at(viewport, appearance->number, right)
                              : 0;

    if (digit != 0)
        return digit;
    if (down == 0 && right == 0)
        return appearance->symbol != 0 ? appearance->symbol
                                       : role_symbol(appearance->role, appearance->joins);
    if ((down == 0 || right == 0) && (appearance->joins & way(side)))
        return role_symbol(appearance->role, way(side) | way(opposite(side)));
    return L' ';
}

static void draw_roomy(const struct viewport *viewport, const struct annotated_maze *shown, int y,
                       int x)
{
    const int64_t pixel_y = viewport->top + 2 * (int64_t)(y - viewport->area.y);
    const int64_t pixel_x = viewport->left + x - viewport->area.x;
    const int col = viewport_spot_of_pixel(viewport, pixel_x);
    const struct place upper = {viewport_spot_of_pixel(viewport, pixel_y), col};
    const struct place lower = {viewport_spot_of_pixel(viewport, pixel_y + 1), col};
    struct appearance appearance = appearance_of_spot(shown, upper);

    if (lower.row != upper.row) { /* the row of a thin maze's walls */
        const bool is_last = lower.row == spots_across(viewport->style, viewport->rows);
        const enum ink below = is_last ? INK_DEFAULT : appearance_of_spot(shown, lower).paper;

        if (below != appearance.paper && appearance.joins == 0 &&
            !(appearance.stands_out && !theme_has_colour())) {
            draw_halves(y, x, appearance.paper, below, wall_symbol(viewport, upper));
            return;
        }
    }
    const int down = (int)(pixel_y / 2 - viewport_pixel_of_spot(viewport, upper.row) / 2);
    const int right = (int)(pixel_x - viewport_pixel_of_spot(viewport, col));
    const bool is_wall =
        appearance.paper == INK_WALL && (appearance.symbol == 0 || down != 0 || right != 0);

    /* Without colour, a whole cell in reverse would look like a wall. */
    appearance.stands_out &=
        appearance.symbol == 0 || (down == 0 && right == 0) || appearance.paper == INK_CURSOR;
    if (is_wall)
        canvas_put(y, x, wall_symbol(viewport, upper), (struct style){INK_WALL, INK_WALL, 0});
    else
        canvas_put(y, x, symbol_at(viewport, &appearance, down, right), style_of(&appearance));
}

/* Dense scales: a spot is a pixel, or less */

/* Decides which spot a pixel shows, and which half of a character keeps its symbol. */
static int importance(const struct appearance *appearance)
{
    if (appearance->symbol == L'S' || appearance->symbol == L'G')
        return ROLES + 2;
    if (appearance->stands_out)
        return ROLES + 1;
    return appearance->role != ROLE_NONE ? (int)appearance->role + 1
                                         : appearance->paper > INK_MIXED;
}

static void merge_appearance(struct appearance *pixel, const struct appearance *appearance)
{
    if (importance(appearance) > importance(pixel) || pixel->paper == INK_DEFAULT)
        *pixel = *appearance;
    else if (importance(pixel) == 0 && appearance->paper != pixel->paper &&
             appearance->paper != INK_DEFAULT)
        pixel->paper = INK_MIXED;
}

/* When shrunk, four spots stand for a pixel: an odd way apart, to take in walls and passages. */
static struct appearance appearance_of_pixel(const struct viewport *viewport,
                                             const struct annotated_maze *shown, int64_t y,
                                             int64_t x)
{
    const int rows = spots_across(viewport->style, viewport->rows);
    const int cols = spots_across(viewport->style, viewport->cols);
    const int top = viewport_spot_of_pixel(viewport, y), left = viewport_spot_of_pixel(viewport, x);
    const int apart = viewport->shrink / 2 | 1;
    struct appearance pixel = {.paper = INK_DEFAULT};

    for (int row = top; row < MIN(top + viewport->shrink, rows); row += apart)
        for (int col = left; col < MIN(left + viewport->shrink, cols); col += apart) {
            const struct appearance appearance =
                appearance_of_spot(shown, (struct place){row, col});
            merge_appearance(&pixel, &appearance);
        }
    return pixel;
}

struct pixels {
    const struct viewport *viewport;
    struct appearance *appearances;
    int height, width;
};

/* NULL if the cell is out of sight. */
static struct appearance *pixel_of_cell(const struct pixels *pixels, const struct maze *maze,
                                        cell_id cell)
{
    const struct place spot = spot_of_cell(maze, cell);
    const int64_t y = viewport_pixel_of_spot(pixels->viewport, spot.row) - pixels->viewport->top;
    const int64_t x = viewport_pixel_of_spot(pixels->viewport, spot.col) - pixels->viewport->left;

    return cell != NO_CELL && y >= 0 && y < pixels->height && x >= 0 && x < pixels->width
               ? &pixels->appearances[y * pixels->width + x]
               : NULL;
}

static void add_cell(const struct pixels *pixels, const struct annotated_maze *shown, cell_id cell)
{
    struct appearance *const pixel = pixel_of_cell(pixels, shown->maze, cell);

    if (pixel != NULL) {
        const struct appearance appearance =
            appearance_of_spot(shown, spot_of_cell(shown->maze, cell));
        merge_appearance(pixel, &appearance);
    }
}

static void add_list(const struct pixels *pixels, const struct annotated_maze *shown)
{
    const struct scene *const scene = shown->scene;
    const size_t size = scene_size(scene);

    if (scene_algorithm(scene)->list == LIST_PRIORITY) {
        list_entry first[MOST_LISTED];

        scene_list_first(scene, first, MIN(size, MOST_LISTED));
        for (size_t i = 0; i < MIN(size, MOST_LISTED); i++)
            add_cell(pixels, shown, entry_cell(first[i]));
    } else {
        for (size_t i = 0; i < size; i += MAX(size / MOST_LISTED, 1))
            add_cell(pixels, shown, entry_cell(scene_entry(scene, i)));
    }
}

/* Sampling would miss what is thin but matters: the list, the path, and the two ends. */
static void add_thin_features(const struct pixels *pixels, const struct annotated_maze *shown)
{
    const struct maze *const maze = shown->maze;
    const struct scene *const scene = shown->scene;
    const size_t spacing = (size_t)MAX(pixels->viewport->shrink / 4, 1);

    if (scene != NULL) {
        cell_id cell = scene->now.goal;

        add_list(pixels, shown);
        for (size_t i = 0;
             i < MOST_TRACED && scene->now.outcome == OUTCOME_SOLVED && cell != maze->start;
             i++, cell = scene_parent(scene, cell))
            if (i % spacing == 0)
                add_cell(pixels, shown, cell);
        add_cell(pixels, shown, scene->now.here);
        add_cell(pixels, shown, scene->now.goal);
    }
    add_cell(pixels, shown, shown->first_goal);
    add_cell(pixels, shown, maze->start);
    add_cell(pixels, shown, shown->lit);
    add_cell(pixels, shown, shown->cursor);
}

static void draw_dense(const struct pixels *pixels, int row, int col)
{
    const struct viewport *const viewport = pixels->viewport;
    const size_t first =
        (size_t)row * (size_t)viewport->row_pixels * (size_t)pixels->width + (size_t)col;
    const struct appearance *const top = &pixels->appearances[first];
    const struct appearance *const bottom = viewport->row_pixels == 2 ? top + pixels->width : top;
    const struct appearance *const chief = importance(bottom) > importance(top) ? bottom : top;
    const int y = viewport->area.y + row, x = viewport->area.x + col;

    if (chief->symbol == L'S' || chief->symbol == L'G') {
        canvas_put(y, x, chief->symbol, style_of(chief));
    } else if (top->paper != bottom->paper) {
        draw_halves(y, x, top->paper, bottom->paper, L'#');
    } else if (top->paper == INK_WALL) {
        const struct place spot = viewport_spot_at(viewport, y, x);
        canvas_put(y, x, wall_symbol(viewport, spot), (struct style){INK_WALL, INK_WALL, 0});
    } else if (viewport->row_pixels == 2) {
        canvas_put(y, x, L' ', style_of(top));
    } else if (top->paper == INK_MIXED) {
        canvas_put(y, x, glyph(L'▒', ':'), style_of(top));
    } else {
        canvas_put(y, x, top->symbol != 0 ? top->symbol : role_symbol(top->role, top->joins),
                   style_of(top));
    }
}

static void draw_pixels(const struct viewport *viewport, const struct annotated_maze *shown)
{
    const int height = viewport->area.height * viewport->row_pixels, width = viewport->area.width;
    const struct pixels pixels = {
        viewport, calloc((size_t)height * (size_t)width + 1, sizeof(struct appearance)), height,
        width};

    if (pixels.appearances == NULL) {
        canvas_wrap(viewport->area, STYLE_BAD, "out of memory");
        return;
    }
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            pixels.appearances[y * width + x] =
                appearance_of_pixel(viewport, shown, viewport->top + y, viewport->left + x);
    if (viewport->shrink > 1)
        add_thin_features(&pixels, shown);
    for (int row = 0; row < viewport->area.height; row++)
        for (int col = 0; col < width; col++)
            draw_dense(&pixels, row, col);
    free(pixels.appearances);
}

/* A call off the grid has no cell, so its sign goes just outside the maze. */
static void draw_call_off_grid(const struct viewport *viewport, const struct scene *scene)
{
    const struct maze *const maze = &scene->maze;
    const struct rect area = viewport->area;
    const struct place off = scene_event_place(scene);
    const struct place edge = spot_of_cell(maze, maze_cell(maze, CLAMP(off.row, 0, maze->rows - 1),
                                                           CLAMP(off.col, 0, maze->cols - 1)));
    int64_t y = area.y +
                (viewport_pixel_of_spot(viewport, edge.row) - viewport->top) / viewport->row_pixels;
    int64_t x = area.x + viewport_pixel_of_spot(viewport, edge.col) - viewport->left;

    if (y < area.y || y >= area.y + area.height || x < area.x || x >= area.x + area.width)
        return;
    if (off.row < 0)
        y = area.y - 1;
    else if (off.row >= maze->rows)
        y = area.y + area.height;
    else if (off.col < 0)
        x = area.x - 1;
    else
        x = area.x + area.width;
    canvas_put((int)y, (int)x, glyph(L'✗', 'X'), STYLE_ON(INK_REJECTED));
}

void painter_draw(const struct viewport *viewport, const struct annotated_maze *shown)
{
    const struct rect area = viewport->area;
    const struct scene *const scene = shown->scene;

    ruler_draw(viewport);
    if (viewport_is_roomy(viewport)) {
        for (int y = area.y; y < area.y + area.height; y++)
            for (int x = area.x; x < area.x + area.width; x++)
                draw_roomy(viewport, shown, y, x);
    } else {
        draw_pixels(viewport, shown);
    }
    if (scene != NULL && shows_rejection(scene) &&
        !maze_contains(shown->maze, scene_event_place(scene).row, scene_event_place(scene).col))
        draw_call_off_grid(viewport, scene);
}
