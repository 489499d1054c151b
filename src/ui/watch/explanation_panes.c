#include "ui/watch/explanation_panes.h"

/* Panes share their borders, so a cut leaves the rest one line larger. */
struct rect panes_split_right(struct rect *rect, int width)
{
    const struct rect pane = rect_cut_right(rect, width);

    rect->width++;
    return pane;
}

struct rect panes_split_bottom(struct rect *rect, int height)
{
    const struct rect pane = rect_cut_bottom(rect, height);

    rect->height++;
    return pane;
}

struct style marker_style(enum marker marker)
{
    const enum role role = marker_role(marker);

    if (marker == MARKER_SELECTED)
        return STYLE_SELECTED;
    if (marker == MARKER_FOLD || marker == MARKER_NOTE)
        return STYLE_DIM;
    if (role == ROLE_NONE)
        return marker == MARKER_TOP ? STYLE_BOLD : STYLE_PLAIN;
    return (struct style){THEME_BLACK, role_background(role),
                          marker == MARKER_RUNNING ? EMPHASIS_STANDOUT : 0};
}

struct style outcome_style(const struct run_summary *summary)
{
    if (summary->outcome == NULL)
        return STYLE_BOLD;
    return summary->has_succeeded ? STYLE_GOOD : STYLE_BAD;
}
