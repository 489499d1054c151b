/*
 * The undo history. Every edit is stored as a few operations that can be applied forward or
 * backward, so a stroke takes time and memory in proportion to what it changes.
 */
#ifndef MAZEWALK_EDITOR_HISTORY_H
#define MAZEWALK_EDITOR_HISTORY_H

#include "editor/undo_operation.h"

/* All zeros is an empty history, at its saved revision. */
struct history {
    struct operation *operations;
    size_t done;        /* those before this are applied; it serves as the revision number */
    size_t committed;   /* those from `done` to here can be redone */
    size_t count;       /* those from `committed` to here are pending: applied, but not committed */
    size_t saved;       /* the revision that is on disk, or NO_REVISION */
    size_t capacity;    /* in operations */
    bool out_of_memory; /* the pending edits are incomplete, and must be cancelled */
};

#define NO_REVISION SIZE_MAX

/* Applies an operation to the maze, and adds it to the pending ones. */
void history_apply(struct history *history, struct maze *maze, struct operation operation);

/* Sets one cell's bits in the same way. The cell may be in the margin. */
void history_write(struct history *history, struct maze *maze, cell_id cell, unsigned bits);

struct change history_pending(const struct history *history);

/* Undoes and forgets the pending operations. What could be redone still can be. */
void history_cancel(struct history *history, struct maze *maze);

/* Commits the pending operations, as a new stroke or as part of the last, and returns them. */
struct change history_commit(struct history *history, bool continues);

/* The stroke to apply for an undo or a redo, or an empty one. Nothing may be pending. */
struct change history_to_undo(const struct history *history);
struct change history_to_redo(const struct history *history);

/* Applies the stroke that one of those returned. If memory runs out, nothing has changed. */
bool history_replay(struct history *history, struct maze *maze, struct change stroke);

void history_free(struct history *history);

#endif
