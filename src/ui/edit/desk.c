#include "ui/edit/desk.h"

#include <stdlib.h>

#include "ui/edit/working.h"

void desk_reset(struct desk *desk)
{
    desk_clear_draft(desk);
    editor_close(&desk->editor);
    editor_end_stroke(&desk->editor);
    desk->viewport = (struct viewport){0};
    desk->cursor = spot_of_cell(desk->maze, desk->maze->start);
    desk->tool = TOOL_PEN;
    desk->grip = (struct grip){0};
    desk->has_selection = false;
    desk->is_shown = false;
}

static void unmark(struct desk *desk)
{
    free(desk->changes);
    desk->changes = NULL;
}

void desk_clear_draft(struct desk *desk)
{
    unmark(desk);
    editor_cancel(&desk->editor);
}

void desk_mark(struct desk *desk, struct script script)
{
    unmark(desk);
    for (size_t i = 0; i < script.count; i++)
        if (script.operations[i].code >= OPERATION_GROW)
            return; /* the cells are no longer where the operations say */
    if (script.count > 0)
        desk->changes = calloc(maze_bytes(desk->maze), 1);
    for (size_t i = 0; i < script.count && desk->changes != NULL; i++) {
        struct operation flip = script.operations[i];

        for (; operation_is_flip(flip) && flip.value != 0; flip.value >>= FLIP_BITS)
            desk->changes[flip.code++] ^= flip.value & CELL_MAZE_BITS;
    }
}

bool desk_commit(struct desk *desk)
{
    struct failure failure;

    if (history_draft(&desk->document->history).count == 0 && !desk->document->history.starved)
        return true;
    if (editor_must_search(&desk->editor))
        working_show(maze_bytes(desk->maze));

    const bool kept = editor_commit(&desk->editor, &failure);
    desk_mark(desk, desk->editor.refused);
    if (!kept)
        app_complain(desk->app, desk->editor.refused.count > 0 ? "Refused" : NULL, &failure);
    return kept;
}

bool desk_finish(struct desk *desk, bool succeeded, const struct failure *failure)
{
    if (!succeeded) {
        desk_clear_draft(desk);
        app_complain(desk->app, NULL, failure);
    }

    const bool kept = succeeded && desk_commit(desk);
    editor_end_stroke(&desk->editor);
    desk_settle(desk);
    return kept;
}

cell_id desk_cell(const struct desk *desk)
{
    return cell_of_spot(desk->maze, box_clamp(box_of_maze(desk->maze), desk->cursor));
}

void desk_settle(struct desk *desk)
{
    const struct place corner = {desk->selection.bottom, desk->selection.right};

    desk->cursor = spot_of_cell(desk->maze, desk_cell(desk));
    desk->has_selection = desk->has_selection && box_contains(box_of_maze(desk->maze), corner);
}

struct box desk_target(const struct desk *desk)
{
    return desk->has_selection ? desk->selection : box_of_maze(desk->maze);
}
