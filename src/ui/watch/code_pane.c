/* The code, with the line that is running, and the variables of the call along its top. */
#include <stdio.h>

#include "ui/watch/panes.h"

static struct style line_style(const struct listed_line *line, enum marker marker)
{
    if (line->is_faulty && marker == MARKER_RUNNING)
        return STYLE_ON(INK_REJECTED);
    if (line->is_faulty && marker != MARKER_SELECTED)
        return STYLE_BAD;
    return marker_style(marker);
}

/* `digits` is the width of the lines' numbers, or 0 for none. */
static void draw_line(const struct listed_line *line, enum marker marker, int digits,
                      struct rect row)
{
    const struct style style = line_style(line, marker);

    canvas_fill(row, L' ', style);
    if (digits > 0)
        canvas_print(&row, marker == MARKER_NONE ? STYLE_DIM : style, "%*.0d", digits,
                     line->number);
    canvas_print(&row, style, "%s%s", marker_symbol(marker), line->text);
    if (line->is_faulty)
        canvas_print(&row, style, row.width > 5 ? " ← bug" : "!");
}

static int number_width(const struct listing *listing, int first, int end)
{
    int highest = 0;

    for (int i = first; i < end; i++)
        highest = MAX(highest, listing->lines[i].number);
    return highest > 0 ? snprintf(NULL, 0, "%d", highest) : 0;
}

void code_pane_draw(const struct explanation *explanation, const struct listing *listing,
                    struct rect rect)
{
    const struct code_marks *const code = &explanation->code;
    const struct rect inside = canvas_box(rect, NULL);
    const int first = code_marks_first_line(code, listing, inside.height);
    const int end = MIN(listing->count, first + inside.height);
    const int digits = number_width(listing, first, end);
    struct rect top = rect_inset(rect_row(rect, 0), 0, 2);

    canvas_print(&top, STYLE_BOLD, " %s ", code->title);
    for (int i = 0; i < explanation->variable_count && !explanation->is_program; i++)
        canvas_print(&top, STYLE_WARM, "%s%s ", i > 0 ? " " : "", explanation->variables[i].text);
    for (int i = first; i < end; i++)
        draw_line(&listing->lines[i], code_marks_find(code, i), digits,
                  rect_row(inside, i - first));
}
