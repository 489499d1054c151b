/* The HTML file: the player, its style sheet, and the markup of all that it shows. */
#ifndef MAZEWALK_WEB_DOCUMENT_H
#define MAZEWALK_WEB_DOCUMENT_H

#include <stdio.h>

#include "base/failure.h"
#include "base/progress.h"
#include "web/dictionary.h"

struct web_document {
    FILE *body; /* takes the markup that follows the header */
    char *bytes;
    size_t size;
    int part_count;
    struct dictionary patterns;
    const struct progress *progress; /* may be NULL */
};

/* Whether it ends in .html or .htm. */
bool web_is_page_path(const char *path);

/* Close it even after a failure. */
bool web_document_open(struct web_document *document, const struct progress *progress,
                       struct failure *failure);
void web_document_close(struct web_document *document);

/* Writes the file, whole or not at all. `features` has a bit for each enum page_feature. */
bool web_document_save(struct web_document *document, const char *path, const char *title,
                       unsigned features, struct failure *failure);

#endif
