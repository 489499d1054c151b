/*
 * Every change to a drawing goes through its history, as a few small operations that can be played
 * either way. So a stroke costs what it changes, however large the maze is.
 */
#ifndef MAZEWALK_EDITOR_HISTORY_H
#define MAZEWALK_EDITOR_HISTORY_H

#include "editor/script.h"

/* All zeros is an empty history, at its saved revision. */
struct history {
    struct operation *operations;
    size_t done;     /* those before this are in the maze; it is also the revision */
    size_t kept;     /* those from `done` to here can be redone */
    size_t count;    /* those from `kept` to here are the draft: in the maze, but not yet kept */
    size_t saved;    /* the revision that is on disk, or NO_REVISION */
    size_t capacity; /* in operations */
    bool starved;    /* memory ran out during the draft, which must be cancelled */
};

#define NO_REVISION SIZE_MAX

/* Changes the maze, and adds that to the draft. */
void history_apply(struct history *history, struct maze *maze, struct operation operation);

/* The same for the maze's bits of one cell, which may be in the margin. */
void history_write(struct history *history, struct maze *maze, cell_id cell, unsigned bits);

struct script history_draft(const struct history *history);

/* Takes the draft out of the maze again. What could be redone still can. */
void history_cancel(struct history *history, struct maze *maze);

/* Keeps the draft, as a new stroke or as more of the last. Returns what it kept. */
struct script history_commit(struct history *history, bool continues);

/* The stroke to play for an undo or a redo: empty if there is none. There must be no draft. */
struct script history_last(const struct history *history);
struct script history_next(const struct history *history);

/* Plays one of those two. If memory runs out, nothing has changed. */
bool history_travel(struct history *history, struct maze *maze, struct script stroke);

void history_free(struct history *history);

#endif
