/* The keys that save the drawing, or put another in its place. */
#include "editor/room.h"
#include "ui/dialog.h"
#include "ui/edit/edit.h"
#include "ui/edit/keymaps.h"
#include "ui/edit/tool.h"
#include "ui/files/open_dialog.h"
#include "ui/files/save_dialog.h"

enum file_action {
    ACTION_SAVE,
    ACTION_SAVE_AS,
    ACTION_OPEN,
    ACTION_NEW
};

enum room_field {
    FIELD_SIZE,
    FIELD_STYLE,
    FIELD_GROUND
};

static void open_file(struct editor_view *view)
{
    struct opened_file file;

    if (!open_dialog_run(view->app, &file))
        return;
    view->prefs->carves = false;
    open_dialog_finish(view->app, &file);
}

static bool make_room(const struct field *fields, struct maze *maze, struct failure *failure)
{
    const char *const size = fields[FIELD_SIZE].text;
    struct recipe recipe = edit_new_room();

    recipe_restyle(&recipe, fields[FIELD_STYLE].chosen);
    return (size[0] == '\0' || recipe_set(&recipe, "size", size, failure)) &&
           room_create(maze, recipe.style, recipe.rows, recipe.cols,
                       fields[FIELD_GROUND].chosen ? CELL_ROCK : CELL_FLOOR, failure);
}

static void make_new(struct editor_view *view)
{
    static const char *const grounds[] = {"an empty room", "solid rock"};
    const char *const styles[] = {maze_style_name(STYLE_BLOCK), maze_style_name(STYLE_THIN)};
    char size[32] = "";
    struct field fields[] = {
        [FIELD_SIZE] = {"Size", .text = size, .size = sizeof size},
        [FIELD_STYLE] = {"Style", styles, COUNT_OF(styles), .chosen = view->maze->style},
        [FIELD_GROUND] = {"Begin with", grounds, .count = COUNT_OF(grounds)},
    };
    struct failure failure = {.cause = "Size is ROWSxCOLS; leave it empty for one that fits."};
    struct maze maze;

    do {
        if (!dialog_form(view->app, "New drawing", failure.cause, fields, COUNT_OF(fields)))
            return;
    } while (!make_room(fields, &maze, &failure));
    if (save_dialog_may_discard(view->app)) {
        document_adopt(view->document, &maze, NULL, NULL);
        view->prefs->carves = fields[FIELD_GROUND].chosen;
    }
    maze_free(&maze);
}

static void act(void *self, int action, int which)
{
    struct editor_view *const view = self;

    (void)which;
    tool_cancel(view);
    if (action == ACTION_OPEN)
        open_file(view);
    else if (action == ACTION_NEW)
        make_new(view);
    else
        save_dialog_run(view->app, action == ACTION_SAVE_AS);
    editor_view_follow_document(view);
}

static const struct binding bindings[] = {
    {ACTION_SAVE, {CONTROL('S'), 'w'}, NULL, "save", "save", 0},
    {ACTION_SAVE_AS, {'W'}, NULL, "save as", NULL, 0},
    {ACTION_OPEN, {CONTROL('O'), 'o'}, NULL, "open", NULL, 0},
    {ACTION_NEW, {'n', 'm'}, NULL, "new drawing", NULL, 0},
    {0},
};

const struct keymap file_keys = {"Files", bindings, act};
