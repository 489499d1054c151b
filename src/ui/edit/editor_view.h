/* All that is on the editor's screen: the drawing, the cursor, and the tool in the user's hand. */
#ifndef MAZEWALK_UI_EDIT_EDITOR_VIEW_H
#define MAZEWALK_UI_EDIT_EDITOR_VIEW_H

#include "editor/clipboard.h"
#include "editor/editor.h"
#include "editor/pen.h"
#include "ui/app.h"
#include "ui/viewport.h"

enum tool {
    /* These are held from a press to a release. */
    TOOL_PEN,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_SELECT,
    TOOL_PASTE,
    TOOL_RESIZE,
    /* These act at one cell. */
    TOOL_FLOOD,
    TOOL_MAZE,
    TOOL_CUT_AWAY,
    TOOL_START,
    TOOL_GOAL
};

enum {
    TOOLS = TOOL_GOAL + 1
};

/* The tool between its press and its release. */
struct tool_drag {
    bool is_held;
    bool by_mouse;
    enum cell_kind material;
    struct place anchor; /* where it was pressed */
    struct pen pen;
    bool is_off_maze; /* the mouse is, so the pen is lifted */

    /* TOOL_RESIZE by mouse */
    enum direction side;
    struct pointer origin;
    int pitch, lines;
};

/* What lasts from one visit to the editor to the next. */
struct editor_prefs {
    bool carves; /* the tools open passages, and do not lay walls */
    bool shows_path;
    struct clip clip;
    struct place cursor; /* these two, for as long as the document is the same */
    struct viewport viewport;
};

struct editor_view {
    struct screen screen;
    struct app *app;
    struct document *document;
    const struct maze *maze; /* the document's */
    struct editor editor;
    struct editor_prefs *prefs;
    struct viewport viewport;

    struct place cursor; /* a cell's spot, unless a tool is held */
    enum tool tool;
    struct tool_drag drag;
    bool has_selection;
    struct box selection;

    uint8_t *changes; /* for each cell, the bits that a preview or a refusal would flip; or NULL */
    bool has_warned;  /* that there is no recovery file */
    bool has_news;    /* there has been input since the last frame */
    bool is_shown;    /* a frame has been drawn for this document */
};

/* If the document is one that the editor has not seen, begins afresh with the cursor on its start.
 */
void editor_view_follow_document(struct editor_view *view);

/* Keeps the pending as part of the stroke. If it is refused, says why. */
bool editor_view_commit(struct editor_view *view);

/* Ends a stroke: commits the pending if the tool `succeeded`, or else reports its failure. */
bool editor_view_finish(struct editor_view *view, bool succeeded, const struct failure *failure);

/* Takes a preview or a refusal off the screen. */
void editor_view_clear_preview(struct editor_view *view);

/* Sets `changes` from these operations. */
void editor_view_highlight(struct editor_view *view, struct change change);

/* Brings the cursor back onto a cell, and drops a selection that a resize has left behind. */
void editor_view_fix_cursor(struct editor_view *view);

cell_id editor_view_cell(const struct editor_view *view);

/* The selection, or else the whole maze. */
struct box editor_view_target(const struct editor_view *view);

#endif
