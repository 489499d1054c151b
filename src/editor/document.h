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

    bool is_given_up;      /* the user has agreed to lose the changes, and has made none since */
    bool is_stand_in;      /* for a file that holds no maze: it is there to be offered lost work */
    bool is_recovered;     /* so even its first revision is an edited one */
    bool was_in_editor;    /* so the editor can go on where it left off */
    size_t hidden_headers; /* past the maze's count: a recipe that is no longer true */
};

/*
 * Frees what the document held and takes over `maze`, which is left all zeros. The document is then
 * not modified. A `path` of NULL, "-" or a pipe leaves it unnamed; `reading` is NULL for a new
 * maze.
 */
void document_adopt(struct document *document, struct maze *maze, const char *path,
                    const struct reading *reading);

/* Leaves all zeros. Unsaved work stays in its recovery file, unless it is given up. */
void document_free(struct document *document);

/* To be told of every change to the maze, after it is made. */
void document_note_change(struct document *document);

bool document_is_modified(const struct document *document);

/* The last part of the path, or "unnamed". It is the user's text. */
const char *document_name(const struct document *document);

#endif
