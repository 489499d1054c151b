#include "editor/document.h"

#include <string.h>
#include <strings.h>

#include "generators/recipe.h"

void document_adopt(struct document *document, struct maze *maze, const char *path,
                    const struct reading *reading)
{
    const char *const keep = maze_header(maze, "keep-solvable");
    struct document fresh = {.maze = *maze,
                             .edits = document->edits + 1,
                             .keep_solvable = keep != NULL && strcasecmp(keep, "yes") == 0};

    if (path != NULL && strcmp(path, "-") != 0 && !file_info_is_special(file_info_of(path))) {
        snprintf(fresh.path, sizeof fresh.path, "%s", path);
        fresh.file_info = file_info_of(path);
    }
    if (reading != NULL)
        fresh.reading = *reading;
    *maze = (struct maze){0};
    document_free(document);
    *document = fresh;
}

void document_free(struct document *document)
{
    if (document_is_modified(document) && !document->may_discard)
        recovery_close(&document->recovery);
    else
        recovery_discard(&document->recovery);
    history_free(&document->history);
    document->maze.header_count += document->hidden_headers;
    maze_free(&document->maze);
    *document = (struct document){0};
}

/* The headers that tell how a maze was generated are false once it is edited. */
static void update_recipe_headers(struct document *document)
{
    const bool is_edited = document->history.done > 0 || document->is_recovered;

    document->maze.header_count += document->hidden_headers;
    document->hidden_headers = is_edited ? recipe_hide_headers(&document->maze) : 0;
}

static struct document_state state_of(const struct document *document)
{
    return (struct document_state){&document->maze, document->path, document->file_info,
                                   document_is_modified(document)};
}

void document_record_change(struct document *document, struct change change)
{
    document->edits++;
    document->may_discard = false;
    update_recipe_headers(document);
    recovery_record(&document->recovery, state_of(document), change);
}

void document_mark_recovered(struct document *document)
{
    document->history.saved = NO_REVISION;
    document->is_recovered = true;
    update_recipe_headers(document);
}

void document_prepare_recovery(struct document *document)
{
    recovery_prepare(&document->recovery, state_of(document));
}

bool document_secure(struct document *document)
{
    if (document_is_modified(document))
        return recovery_sync(&document->recovery, state_of(document));
    recovery_discard(&document->recovery);
    return false;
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
