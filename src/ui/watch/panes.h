/* The parts that a view is drawn from. Each pane draws its own border, on the rectangle's edge. */
#ifndef MAZEWALK_UI_WATCH_PANES_H
#define MAZEWALK_UI_WATCH_PANES_H

#include "ui/watch/view.h"

/* Cuts a pane off the bottom; the two share a border. */
struct rect panes_split_bottom(struct rect *rect, int height);

void maze_pane_draw(struct view *view, int track, const struct substep *substep, struct rect rect);

/* Only the first track's list has a selection, and can be clicked. */
void list_pane_draw(struct view *view, int track, const struct substep *substep, struct rect rect);

/* A rank counts from the entry that leaves the list first. */
int64_t list_ranks(const struct scene *scene);
size_t list_index(const struct scene *scene, int64_t rank);

/* NO_CELL if there is no such rank. */
cell_id list_cell(const struct scene *scene, int64_t rank);

void code_pane_draw(const struct view *view, const struct listing *listing,
                    const struct substep *substep, struct rect rect);

void tree_pane_draw(const struct scene *scene, struct rect rect);

void status_draw(struct view *view, struct rect line);

/* "recursive (WSEN, unmark)". */
struct phrase run_name(const struct scene *scene);

struct style outcome_style(enum outcome outcome);

/* Several runs side by side, and at their end the table. */
void compare_draw(struct view *view, struct rect area);

/* A line for each run, if there are lines enough. */
void compare_narrate(const struct player *player, struct rect area);

#endif
