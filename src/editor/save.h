/* Saving a document. A plan is made first, which says whether the user must be asked anything. */
#ifndef MAZEWALK_EDITOR_SAVE_H
#define MAZEWALK_EDITOR_SAVE_H

#include "editor/document.h"

enum save_conflict {
    SAVE_READY,
    SAVE_UNNAMED,
    SAVE_FOREIGN, /* it is the document's file, in a format that cannot be written as it was read */
    SAVE_CHANGED, /* it is the document's file, and someone else has written to it */
    SAVE_EXISTS   /* it is another file, which exists */
};

struct save_plan {
    enum save_conflict conflict;
    char path[PATH_MAX];
    const char *format; /* what will be written if the user goes ahead; a name for --to */
};

/* Whether the path ends in .pdf, .svg or the like. A maze is never saved under such a name. */
bool save_names_picture(const char *path);

/* The format, as a name for --to: png or csv for those endings, and otherwise our own. */
const char *save_format_by_ending(const char *path);

/* Whether saving may write start and goal marks into a file that had none. */
bool save_may_add_marks(const struct document *document);

/* For the document's own file, pass its path. Fails if nothing can be saved under this name. */
bool save_plan(struct save_plan *plan, const struct document *document, const char *path,
               struct failure *failure);

/* Writes the file whole or not at all. It is the document's file from then on. */
bool save_write(const struct save_plan *plan, struct document *document, struct failure *failure);

#endif
