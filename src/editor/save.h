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

/* Other programs take a file for what its ending says. No maze is saved as a .pdf or the like... */
bool save_names_picture(const char *path);

/* ...and .png and .csv choose those formats. This is a name for --to. */
const char *save_format_by_ending(const char *path);

/* Whether its file may have left the start and goals unmarked, as a save will not. */
bool save_may_add_marks(const struct document *document);

/* For the document's own file, pass its path. Fails if nothing can be saved under this name. */
bool save_plan(struct save_plan *plan, const struct document *document, const char *path,
               struct failure *failure);

/* Writes the file whole or not at all. It is the document's file from then on. */
bool save_carry_out(const struct save_plan *plan, struct document *document,
                    struct failure *failure);

#endif
