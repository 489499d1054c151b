#include "ui/edit/overlay.h"

#include "ui/painter.h"

static bool is_plain_floor(const struct look *look)
{
    return look->paper == INK_FLOOR;
}

/* An open side or post goes with the cells that it lies between. */
static bool is_reached(const struct survey *survey, const struct maze *maze, struct place spot)
{
    const cell_id cell = spot_cell(maze, spot);
    const cell_id across = cell_of_spot(maze, spot);

    return survey_has_reached(survey, cell) || survey_has_reached(survey, across);
}

static void show_path(const struct desk *desk, struct place spot, struct look *look)
{
    const struct survey *const survey = &desk->editor.survey;
    const enum spot_part part = spot_part(desk->maze, spot);
    unsigned joins = part == SPOT_POST ? 0 : survey_path_joins(survey, spot_cell(desk->maze, spot));

    if (part == SPOT_SIDE)
        joins = joins & way(spot_side(spot)) ? way(spot_side(spot)) | way(opposite(spot_side(spot)))
                                             : 0;
    if (joins != 0) {
        look->role = ROLE_PATH;
        look->joins = joins;
        look->paper = is_plain_floor(look) ? INK_PATH : look->paper;
    } else if (is_plain_floor(look) && survey->phase == SURVEY_DONE &&
               !is_reached(survey, desk->maze, spot)) {
        look->paper = INK_SHADED;
        look->symbol = part == SPOT_CELL && !theme_has_colour() ? glyph(L'░', ':') : 0;
    }
}

static bool is_changed(const struct desk *desk, struct place spot)
{
    const enum spot_part part = spot_part(desk->maze, spot);
    const cell_id cell = spot_cell(desk->maze, spot);
    const struct maze changes = {STYLE_THIN, .stride = desk->maze->stride, .cells = desk->changes};

    if (desk->changes == NULL)
        return false;
    return part == SPOT_CELL ? desk->changes[cell] & CELL_KIND
                             : spot_kind(&changes, spot) == CELL_ROCK;
}

static void highlight(struct look *look, enum ink paper, wchar_t symbol)
{
    look->paper = paper;
    look->stands_out = true;
    if (look->symbol == 0)
        look->symbol = symbol;
}

static void show_refusal(const struct desk *desk, struct place spot, struct look *look)
{
    if (is_changed(desk, spot))
        highlight(look, INK_GOAL, glyph(L'✗', 'X'));
    else if (is_plain_floor(look) && is_reached(&desk->editor.trial, desk->maze, spot))
        *look = (struct look){INK_WAITING,
                              spot_part(desk->maze, spot) == SPOT_CELL ? ROLE_VISITED : ROLE_NONE,
                              .number = -1};
}

static void show_selected(struct look *look)
{
    if (look->paper == INK_WALL && theme_has_colour())
        highlight(look, INK_ACCENT, 0);
    else if (is_plain_floor(look) || look->paper == INK_DEFAULT || look->paper == INK_SHADED)
        highlight(look, INK_LIT, 0);
}

static void show_work(const struct desk *desk, struct place spot, struct look *look)
{
    const bool is_wall = look->paper == INK_WALL;

    if (desk->habits->shows_path && history_draft(&desk->document->history).count == 0)
        show_path(desk, spot, look);
    if (look->paper == INK_CURSOR || look->paper == INK_START || look->paper == INK_GOAL)
        return;
    if (same_place(spot, desk->cursor) && desk->grip.is_held && !desk->grip.by_mouse)
        highlight(look, INK_CURSOR, L'+');
    else if (is_changed(desk, spot))
        highlight(look, is_wall ? INK_PREVIEW : INK_LIT, is_wall && !theme_has_colour() ? L'#' : 0);
    else if (desk->has_selection && box_contains(desk->selection, spot))
        show_selected(look);
}

static void decorate(void *context, struct place spot, struct look *look)
{
    const struct desk *const desk = context;

    if (desk->editor.refused.count > 0 && desk->changes != NULL)
        show_refusal(desk, spot, look);
    else
        show_work(desk, spot, look);
    /* Dotted paper, to show where thin walls can go. */
    if (is_plain_floor(look) && spot_part(desk->maze, spot) == SPOT_POST &&
        viewport_is_roomy(&desk->viewport)) {
        if (theme_has_colour() && theme_has_unicode())
            look->paper = INK_MIXED;
        else
            look->symbol = L'·';
    }
}

void overlay_draw(struct desk *desk, struct rect pane)
{
    const struct maze *const maze = desk->maze;
    const struct survey *const survey = &desk->editor.survey;
    const bool is_settled = history_draft(&desk->document->history).count == 0;
    const bool is_on_cell =
        box_contains(box_of_maze(maze), desk->cursor) && spot_part(maze, desk->cursor) == SPOT_CELL;
    const struct exhibit exhibit = {
        .maze = maze,
        .cursor = is_on_cell && desk->tool != TOOL_RESIZE ? desk_cell(desk) : NO_CELL,
        .first_goal = is_settled && survey->phase == SURVEY_DONE ? survey->first_goal : NO_CELL,
        .decorate = decorate,
        .context = desk,
    };

    viewport_place(&desk->viewport, maze, pane);
    viewport_follow(&desk->viewport, desk->cursor);
    painter_draw(&desk->viewport, &exhibit);
}
