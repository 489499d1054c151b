/* The HTML file: the player, its style sheet, and one JSON object with all that it shows. */
#ifndef MAZEWALK_WEB_DOCUMENT_H
#define MAZEWALK_WEB_DOCUMENT_H

#include <stdio.h>

#include "base/failure.h"
#include "base/progress.h"
#include "web/dictionary.h"

struct web_document {
    FILE *data; /* takes members of that object, each with a comma before it */
    char *bytes;
    size_t size;
    struct dictionary patterns;
    const struct progress *progress; /* may be NULL */
};

/* Whether it ends in .html or .htm. */
bool web_is_page_path(const char *path);

/* Close it even after a failure. */
bool web_document_open(struct web_document *document, const struct progress *progress,
                       struct failure *failure);
void web_document_close(struct web_document *document);

/* Prints a JSON string, with each line as text_take_line leaves it for the screen. */
void web_print_bytes(FILE *out, const char *bytes, size_t size);
void web_print_text(FILE *out, const char *text);

/* Prints a comma, and a member whose value is a string. NULL is an empty one. */
void web_document_print_text(struct web_document *document, const char *name, const char *text);

/* Writes the file, whole or not at all. */
bool web_document_save(struct web_document *document, const char *path, const char *title,
                       struct failure *failure);

#endif
