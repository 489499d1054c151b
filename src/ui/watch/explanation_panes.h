/* The panes that only lay out part of an explanation. Each draws its border on its rectangle's
 * edge. */
#ifndef MAZEWALK_UI_WATCH_EXPLANATION_PANES_H
#define MAZEWALK_UI_WATCH_EXPLANATION_PANES_H

#include "explain/explanation.h"
#include "ui/canvas.h"

/* Cut a pane off a rectangle. The two share a border. */
struct rect panes_split_bottom(struct rect *rect, int height);
struct rect panes_split_right(struct rect *rect, int width);

struct style marker_style(enum marker marker);

/* Green for a run that has succeeded, red for any other outcome, and bold while it runs. */
struct style outcome_style(const struct run_summary *summary);

/* What to ask an explanation for, so that its list fits this pane. */
struct list_room list_pane_room(struct rect rect, int64_t selected);

/* Returns the rows that hold the lines. */
struct rect list_pane_draw(const struct list_lines *list, struct rect rect);

/* The size that shows all of a listing; all zeros for an empty one. */
struct size code_pane_size(const struct listing *listing);

/* The least width at which no line needs a second row. */
int code_pane_least_width(const struct listing *listing);

/* The height that shows all of it in a pane of this width. */
int code_pane_height(const struct listing *listing, int width);

/* Lines that are too long lose some of their indentation, and then go on in the next row. */
void code_pane_draw(const struct explanation *explanation, const struct listing *listing,
                    struct rect rect);

void tree_pane_draw(const struct scene *scene, struct rect rect);

#endif
