/*
 * The least edits, of which the tools are made. Like the tools, they add to the document's draft,
 * which is in the maze at once and can be shown as a preview; editor_commit keeps it.
 */
#ifndef MAZEWALK_EDITOR_DRAFT_H
#define MAZEWALK_EDITOR_DRAFT_H

#include "editor/document.h"
#include "maze/spot.h"

/*
 * Sets a spot of the maze. A side takes CELL_ROCK for a wall, and a post takes nothing. The start
 * is never closed: that is the only case in which this is false.
 */
bool draft_spot(struct document *document, struct place spot, enum cell_kind kind);

/* The same for a brush, which lays CELL_ROCK or CELL_FLOOR and goes around the goals as well. */
bool draft_paint(struct document *document, struct place spot, enum cell_kind ink);

/* Opens the cell if need be. Between two such calls, the start may be NO_CELL. */
void draft_start(struct document *document, cell_id cell);

/* Makes a cell open, if it is not. */
void draft_open(struct document *document, cell_id cell);

void draft_operation(struct document *document, struct operation operation);

/* Whether this cell is a goal only because every way off the edge is. */
bool cell_is_edge_goal(const struct maze *maze, cell_id cell);

/* With `edge_goal`, brings up to date the goals that the draft may have made or unmade. */
void draft_mend_edge_goals(struct document *document);

/* Turns `edge_goal` on or off, and the goals on the edge with it. */
void draft_toggle_edge_goal(struct document *document);

#endif
