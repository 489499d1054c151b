/*
 * A document being edited. The tools (pen.h, tools.h, flood.h, clip.h, resize.h, restyle.h) make a
 * draft; here it is judged and kept, and the survey and the recovery file learn of it.
 */
#ifndef MAZEWALK_EDITOR_EDITOR_H
#define MAZEWALK_EDITOR_EDITOR_H

#include "editor/document.h"
#include "editor/survey.h"

/* All zeros but for the document is an editor that has just been opened. */
struct editor {
    struct document *document;
    struct survey survey;
    bool in_stroke; /* the next draft will be undone together with the last */

    /* Why keep-it-solvable has just refused a draft. Both last until the next draft or cancel. */
    struct script refused;
    struct survey trial; /* has reached the cells that the start would be shut in */
};

/* Keeps the draft as part of the present stroke. If it fails, the draft is cancelled. */
bool editor_commit(struct editor *editor, struct failure *failure);

/* Whether keep-it-solvable will have to search the maze before the draft can be kept. */
bool editor_must_search(const struct editor *editor);

/* What is committed next is a new stroke. */
void editor_end_stroke(struct editor *editor);

/* Takes back the draft, and forgets a refusal. */
void editor_cancel(struct editor *editor);

bool editor_undo(struct editor *editor, struct failure *failure);
bool editor_redo(struct editor *editor, struct failure *failure);

/* Whether editor_work has anything to do. It has not while there is a draft. */
bool editor_is_busy(const struct editor *editor);

/* Carries the survey on until the clock passes `deadline`. */
void editor_work(struct editor *editor, int64_t deadline);

/* Cancels the draft. The document stays. */
void editor_close(struct editor *editor);

#endif
