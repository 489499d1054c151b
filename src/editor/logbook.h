/*
 * What a recovery file holds: a snapshot of the maze, then an entry for each change since. It is
 * in this machine's own byte order, and an entry that was cut short is ignored.
 */
#ifndef MAZEWALK_EDITOR_LOGBOOK_H
#define MAZEWALK_EDITOR_LOGBOOK_H

#include <stdio.h>

#include "editor/script.h"
#include "editor/stamp.h"

enum logbook_content {
    LOGBOOK_NOTHING, /* no unsaved work */
    LOGBOOK_WORK,
    LOGBOOK_UNREADABLE
};

/* Errors of the stream are left for its owner to find. */
void logbook_begin(FILE *out, const struct maze *maze, struct stamp stamp);
void logbook_add(FILE *out, struct script script, bool modified);

/* There is a maze to free only with LOGBOOK_WORK. The stream is left after the last whole entry. */
enum logbook_content logbook_read(FILE *in, struct maze *maze, struct stamp *stamp,
                                  struct failure *failure);

#endif
