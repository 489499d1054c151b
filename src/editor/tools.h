/* The tools that work on one spot, or on a box. Each adds to the draft. */
#ifndef MAZEWALK_EDITOR_TOOLS_H
#define MAZEWALK_EDITOR_TOOLS_H

#include "editor/draft.h"

/* Wall to floor or back. On a thin maze's cell, that is all four of its walls. */
bool tool_toggle(struct document *document, struct place spot, struct failure *failure);

void tool_toggle_goal(struct document *document, cell_id cell);

/*
 * Makes a box all CELL_FLOOR or all CELL_ROCK, but for the start and goals. The whole maze gets a
 * wall around it.
 */
void tool_clear(struct document *document, struct box box, enum cell_kind ink);

/* Makes a walled room of CELL_FLOOR or CELL_ROCK, with its start and goal in opposite corners. */
bool room_create(struct maze *maze, enum maze_style style, int64_t rows, int64_t cols,
                 enum cell_kind ground, struct failure *failure);

#endif
