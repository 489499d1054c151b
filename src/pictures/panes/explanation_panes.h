/* The panes that lay out the parts of an explanation. None has words of its own. */
#ifndef MAZEWALK_PICTURES_PANES_EXPLANATION_PANES_H
#define MAZEWALK_PICTURES_PANES_EXPLANATION_PANES_H

#include "explain/explanation.h"
#include "pictures/panes/text_pane.h"

/* The room that a list has in this pane, for a viewpoint. */
struct list_room list_room_of(const struct text_pane *pane);

/* How wide a pane must be to show all of every line. */
int code_columns(const struct listing *listing);

void draw_list_pane(const struct text_pane *pane, const struct list_lines *list);
void draw_code_pane(const struct text_pane *pane, const struct explanation *explanation,
                    const struct listing *listing);

/* These two are for a recorded program. */
void draw_variables_pane(const struct text_pane *pane, const struct explanation *explanation);
void draw_output_pane(const struct text_pane *pane, const struct explanation *explanation);

#endif
