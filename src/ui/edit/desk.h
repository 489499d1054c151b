/* All that is on the editor's screen: the drawing, the cursor, and the tool in the user's hand. */
#ifndef MAZEWALK_UI_EDIT_DESK_H
#define MAZEWALK_UI_EDIT_DESK_H

#include "editor/clip.h"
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
struct grip {
    bool is_held;
    bool by_mouse;
    enum cell_kind ink;
    struct place anchor; /* where it was pressed */
    struct pen pen;
    bool is_off_maze; /* the mouse is, so the pen is lifted */

    /* TOOL_RESIZE by mouse */
    enum direction side;
    struct pointer origin;
    int pitch, lines;
};

/* What lasts from one visit to the editor to the next. */
struct habits {
    bool carves; /* the tools open passages, and do not lay walls */
    bool shows_path;
    struct clip clip;
    struct place cursor; /* these two, for as long as the document is the same */
    struct viewport viewport;
};

struct desk {
    struct screen screen;
    struct app *app;
    struct document *document;
    const struct maze *maze; /* the document's */
    struct editor editor;
    struct habits *habits;
    struct viewport viewport;

    struct place cursor; /* a cell's spot, unless a tool is held */
    enum tool tool;
    struct grip grip;
    bool has_selection;
    struct box selection;

    uint8_t *changes; /* for each cell, the bits that a preview or a refusal would flip; or NULL */
    bool has_warned;  /* that there is no recovery file */
    bool has_news;    /* there has been input since the last frame */
    bool is_shown;    /* a frame has been drawn for this document */
};

/* Begins afresh on the document, with the cursor on its start. */
void desk_reset(struct desk *desk);

/* Keeps the draft as part of the stroke. If it is refused, says why. */
bool desk_commit(struct desk *desk);

/* Ends a stroke: commits the draft if the tool `succeeded`, or else reports its failure. */
bool desk_finish(struct desk *desk, bool succeeded, const struct failure *failure);

/* Takes a preview or a refusal off the screen. */
void desk_clear_draft(struct desk *desk);

/* Sets `changes` from these operations. */
void desk_mark(struct desk *desk, struct script script);

/* Brings the cursor back onto a cell, and drops a selection that a resize has left behind. */
void desk_settle(struct desk *desk);

cell_id desk_cell(const struct desk *desk);

/* The selection, or else the whole maze. */
struct box desk_target(const struct desk *desk);

#endif
