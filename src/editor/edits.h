/*
 * The basic edits, from which the pen, the fills and the other tools are built. An edit changes the
 * maze at once, so that it can be previewed, and is pending until editor_commit or editor_cancel.
 */
#ifndef MAZEWALK_EDITOR_EDITS_H
#define MAZEWALK_EDITOR_EDITS_H

#include "editor/document.h"
#include "maze/cell_wall_grid.h"

void edit_apply(struct document *document, struct operation operation);

/*
 * Sets a spot of the maze. On a side, CELL_ROCK means a wall; a post cannot be set. Returns false,
 * and changes nothing, if this would close the start.
 */
bool edit_set_spot(struct document *document, struct place spot, enum cell_kind kind);

/* The same for a pen, which lays CELL_ROCK or CELL_FLOOR and does not close a goal either. */
bool edit_paint(struct document *document, struct place spot, enum cell_kind material);

/* Turns wall to floor or floor to wall. On a thin maze's cell, it sets or clears all four walls. */
bool edit_toggle_wall(struct document *document, struct place spot, struct failure *failure);

/*
 * Makes a box all CELL_FLOOR or all CELL_ROCK, except for the start and goals. If the box is the
 * whole maze, it gets a wall around it.
 */
void edit_clear_box(struct document *document, struct box box, enum cell_kind material);

/* Opens the cell if need be. NO_CELL removes the start, which must be put back before a commit. */
void edit_move_start(struct document *document, cell_id cell);

void edit_toggle_goal(struct document *document, cell_id cell);

/* Whether this cell is a goal only because the maze has `edge_goal` set. */
bool cell_is_edge_goal(const struct maze *maze, cell_id cell);

/* With `edge_goal`, adds and removes goals where the pending edits have opened or closed exits. */
void edit_update_edge_goals(struct document *document);

/* Turns `edge_goal` on or off, and the goals on the edge with it. */
void edit_toggle_edge_goal(struct document *document);

#endif
