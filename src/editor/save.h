/* Saves a document, and says beforehand what the user must be asked. */
#ifndef MAZEWALK_EDITOR_SAVE_H
#define MAZEWALK_EDITOR_SAVE_H

#include "editor/document.h"

enum save_doubt {
    SAVE_READY,
    SAVE_UNNAMED,
    SAVE_FOREIGN, /* it is the document's file, in a format that cannot be written as it was read */
    SAVE_CHANGED, /* it is the document's file, and someone else has written to it */
    SAVE_TAKEN    /* it is another file, which exists */
};

struct save_plan {
    enum save_doubt doubt;
    char path[PATH_MAX];
    const char *format; /* what will be written if the user goes ahead; a name for --to */
};

/* For the document's own file, pass its path. Fails if nothing can be saved under this name. */
bool save_plan(struct save_plan *plan, const struct document *document, const char *path,
               struct failure *failure);

/* Writes the file whole or not at all. It is the document's file from then on. */
bool save_carry_out(const struct save_plan *plan, struct document *document,
                    struct failure *failure);

#endif
