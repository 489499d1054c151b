/*
 * Unsaved work is kept in a private file from stroke to stroke, so that it outlives the program
 * however that ends. Each running copy has its own, and holds a lock on it.
 */
#ifndef MAZEWALK_EDITOR_RECOVERY_H
#define MAZEWALK_EDITOR_RECOVERY_H

#include <limits.h>
#include <stdio.h>
#include <time.h>

#include "editor/script.h"
#include "editor/stamp.h"

struct document;

/* All zeros is no file. */
struct recovery {
    FILE *file;
    char path[PATH_MAX];
    size_t logged;          /* operations since the snapshot */
    struct failure trouble; /* why the work is not being kept; the cause is empty if it is */
    int64_t retry_at;       /* after trouble, on the clock of base/clock.h */
};

/* Work that an ended program left behind. No other copy is offered it meanwhile. */
struct offer {
    struct recovery recovery; /* `trouble` says why it could not be read, if there is no maze */
    struct maze maze;
    struct stamp stamp; /* of the file that was being edited */
    time_t when;
};

/* To be told of every change to the maze, after it is made. */
void recovery_record(struct document *document, struct script script);

/* Writes a large maze's snapshot ahead of time, so that the first stroke need not wait for it. */
void recovery_prepare(struct document *document);

/* A last attempt, when the program must end. Returns whether there is unsaved work and it is kept.
 */
bool recovery_secure(struct document *document);

/* Lets go of the file, which stays for the next start. */
void recovery_close(struct recovery *recovery);
void recovery_discard(struct recovery *recovery);

/* Finds the latest work left behind on the document's file, or on none if it is unnamed. */
bool offer_find(struct offer *offer, const struct document *document);

/* Each of these three ends an offer. The first puts the work in the document, as unsaved. */
bool offer_accept(struct offer *offer, struct document *document, struct failure *failure);
void offer_discard(struct offer *offer);
void offer_put_off(struct offer *offer);

#endif
