/* The maze that the program watches and edits, with its file and its history. */
#ifndef MAZEWALK_EDITOR_DOCUMENT_H
#define MAZEWALK_EDITOR_DOCUMENT_H

#include <limits.h>

#include "editor/history.h"
#include "editor/recovery.h"
#include "formats/read.h"

/* All zeros is a document with no maze yet. */
struct document {
    struct maze maze;
    char path[PATH_MAX];    /* as the user gave it; empty for an unnamed maze */
    struct reading reading; /* all zeros for a maze that was not read */
    struct stamp stamp;     /* of the file, when it was read or last saved */
    struct history history;
    struct recovery recovery;
    bool keep_solvable; /* no edit may cut the start off from every goal */
};

/*
 * Frees what the document held and takes over `maze`, which is left all zeros. The document is then
 * not modified. A `path` of NULL, "-" or a pipe leaves it unnamed; `reading` is NULL for a new
 * maze.
 */
void document_adopt(struct document *document, struct maze *maze, const char *path,
                    const struct reading *reading);

/* Leaves all zeros. Unsaved work stays in its recovery file, unless that was discarded first. */
void document_free(struct document *document);

bool document_is_modified(const struct document *document);

/* The last part of the path, or "unnamed". It is the user's text. */
const char *document_name(const struct document *document);

#endif
