#include "ui/edit/layout.h"

#include <inttypes.h>

#include "base/text.h"
#include "ui/edit/hand.h"
#include "ui/edit/overlay.h"
#include "ui/edit/toolbar.h"

enum {
    LEAST_WIDTH_FOR_TOOLS = 64,
    MOST_NOTICE_ROWS = 4
};

/* It stands in the border, which leaves the nineteen rows that a 9x9 board needs at 80x24. */
static void draw_title(const struct desk *desk, struct rect line)
{
    const char *const title = maze_header(desk->maze, "title");

    canvas_print(&line, STYLE_KEY, " Editing ");
    canvas_print(&line, STYLE_BOLD, "%s ", document_name(desk->document));
    canvas_print(&line, STYLE_PLAIN, "%d×%d ", desk->maze->rows, desk->maze->cols);
    if (document_is_modified(desk->document))
        canvas_print(&line, STYLE_WARM, "(modified) ");
    if (title != NULL && canvas_width(title) < line.width)
        canvas_print(&line, STYLE_DIM, "%s ", title);
}

static void draw_count(struct rect *line, uint64_t count, const char *noun)
{
    canvas_print(line, STYLE_PLAIN, "  %" PRIu64 " %s%s", count, noun, text_plural(count));
}

static void draw_figures(const struct survey *survey, struct rect *line)
{
    if (survey->verdict == VERDICT_SOLVABLE) {
        canvas_print(line, STYLE_PLAIN, " in %" PRIu64 " move%s", survey->moves,
                     text_plural(survey->moves));
    }
    if (survey->loops == 0 && survey->reached == survey->floor)
        canvas_print(line, STYLE_PLAIN, "  perfect");
    else
        draw_count(line, survey->loops, "loop");
    draw_count(line, survey->dead_ends, "dead end");
    if (survey->reached < survey->floor)
        canvas_print(line, STYLE_PLAIN, "  %" PRIu64 " cut off", survey->floor - survey->reached);
}

/* At the smallest scales the cursor hides the block that it is on. */
static void draw_place(const struct desk *desk, struct rect *line)
{
    const struct place at = maze_place(desk->maze, desk_cell(desk));
    const bool is_wall = maze_kind(desk->maze, desk_cell(desk)) == CELL_ROCK;
    char text[40];
    const int width =
        snprintf(text, sizeof text, "%s at %d,%d", is_wall ? " wall" : "", at.row, at.col);
    struct rect right = rect_cut_right(line, width);

    canvas_print(&right, STYLE_DIM, "%s", text);
}

static void draw_status(const struct desk *desk, struct rect line)
{
    const struct survey *const survey = &desk->editor.survey;
    draw_place(desk, &line);
    if (survey->verdict == VERDICT_SOLVABLE)
        canvas_print(&line, STYLE_GOOD, "solvable");
    else if (survey->verdict == VERDICT_NO_PATH || desk->maze->goals == 0)
        canvas_print(&line, STYLE_BAD, "no path%s",
                     desk->maze->goals == 0 ? " (g sets a goal)" : "");
    else
        canvas_print(&line, STYLE_DIM, "path?");
    if (survey->phase == SURVEY_DONE)
        draw_figures(survey, &line);
    else if (survey->phase == SURVEY_STARVED)
        canvas_print(&line, STYLE_BAD, "  out of memory for the figures");
    else
        canvas_print(&line, STYLE_DIM, "  checking…");
}

/* A long notice grows upward, over the boxes, so that the maze stays where it is. */
static void draw_advice(const struct desk *desk, struct rect line)
{
    const int rows =
        canvas_wrap((struct rect){.width = line.width}, STYLE_PLAIN, desk->app->notice);
    const int more = CLAMP(rows, 1, MOST_NOTICE_ROWS) - 1;
    const struct rect area = {line.y - more, line.x, 1 + more, line.width};

    canvas_fill(rect_inset(area, 0, -1), L' ', STYLE_PLAIN);
    if (!app_draw_notice(desk->app, area))
        canvas_print(&line, STYLE_PLAIN, "%s", hand_advice(desk));
}

void layout_draw(void *self, struct rect area)
{
    struct desk *const desk = self;
    const struct rect status = rect_inset(rect_cut_bottom(&area, 1), 0, 1);
    const struct rect advice = rect_inset(rect_cut_bottom(&area, 1), 0, 1);

    if (area.width >= LEAST_WIDTH_FOR_TOOLS) {
        toolbar_draw(desk, canvas_box(rect_cut_right(&area, TOOLBAR_WIDTH + 2), "Tools"));
        area.width++; /* the boxes share a border */
    }
    overlay_draw(desk, canvas_box(area, NULL));
    draw_title(desk, rect_inset(rect_row(area, 0), 0, 2));
    draw_advice(desk, advice);
    draw_status(desk, status);
    desk->is_shown = true;
}
