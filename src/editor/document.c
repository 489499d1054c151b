#include "editor/document.h"

#include <string.h>
#include <strings.h>

#include "generators/recipe.h"

void document_adopt(struct document *document, struct maze *maze, const char *path,
                    const struct reading *reading)
{
    const char *const keep = maze_header(maze, "keep-solvable");
    struct document fresh = {.maze = *maze,
                             .keep_solvable = keep != NULL && strcasecmp(keep, "yes") == 0};

    if (path != NULL && strcmp(path, "-") != 0 && !stamp_is_special(stamp_of(path))) {
        snprintf(fresh.path, sizeof fresh.path, "%s", path);
        fresh.stamp = stamp_of(path);
    }
    if (reading != NULL)
        fresh.reading = *reading;
    *maze = (struct maze){0};
    document_free(document);
    *document = fresh;
}

void document_free(struct document *document)
{
    if (document_is_modified(document) && !document->is_given_up)
        recovery_close(&document->recovery);
    else
        recovery_discard(&document->recovery);
    history_free(&document->history);
    document->maze.header_count += document->hidden_headers;
    maze_free(&document->maze);
    *document = (struct document){0};
}

void document_note_change(struct document *document)
{
    const bool is_edited = document->history.done > 0 || document->is_recovered;

    document->is_given_up = false;
    document->maze.header_count += document->hidden_headers;
    document->hidden_headers = is_edited ? recipe_hide_headers(&document->maze) : 0;
}

bool document_is_modified(const struct document *document)
{
    return document->history.done != document->history.saved;
}

const char *document_name(const struct document *document)
{
    const char *const slash = strrchr(document->path, '/');

    if (document->path[0] == '\0')
        return "unnamed";
    return slash != NULL ? slash + 1 : document->path;
}
