#include "ui/edit/edit.h"

#include "ui/edit/commands.h"
#include "ui/edit/hand.h"
#include "ui/edit/layout.h"
#include "ui/edit/mouse.h"
#include "ui/edit/toolbar.h"

enum {
    LARGE_MAZE = 1 << 19 /* cells */
};

const struct keymap *const edit_keymaps[] = {&drawing_keys,
                                             &style_keys[STYLE_BLOCK],
                                             &style_keys[STYLE_THIN],
                                             &tool_keys,
                                             &change_keys,
                                             &file_keys,
                                             NULL};

struct recipe edit_new_room(void)
{
    struct recipe recipe = recipe_default(0);

    recipe.rows = 15;
    recipe.cols = 17;
    return recipe;
}

static void bind_keys(struct desk *desk)
{
    const struct keymap *const keymaps[] = {&drawing_keys, &style_keys[desk->maze->style],
                                            &tool_keys, &change_keys, &file_keys};

    for (size_t i = 0; i < COUNT_OF(keymaps); i++)
        desk->screen.layers[i] = (struct layer){keymaps[i], desk};
}

/* No key, and no dialog that it opens, ever finds a preview in the maze. */
static bool type(void *self, int key)
{
    struct desk *const desk = self;

    bind_keys(desk);
    desk->has_news = true;
    desk_clear_draft(desk);
    if (desk->grip.by_mouse || key == 'q')
        hand_let_go(desk);
    return toolbar_take(desk, key);
}

static void warn_without_recovery(struct desk *desk)
{
    const struct failure *const trouble = &desk->document->recovery.trouble;
    const bool is_at_risk = trouble->cause[0] != '\0' && document_is_modified(desk->document);

    if (is_at_risk && !desk->has_warned && desk->app->notice[0] == '\0') {
        app_complain(desk->app, "Save often", trouble);
        desk->has_warned = true;
    }
}

static int64_t work(void *self, int64_t deadline)
{
    struct desk *const desk = self;
    const bool was_shown = desk->is_shown;

    bind_keys(desk);
    if (was_shown && history_draft(&desk->document->history).count == 0)
        recovery_prepare(desk->document);
    warn_without_recovery(desk);
    /* A large maze's survey cannot end before this frame, so it had better not delay it. */
    if (!desk->has_news || maze_bytes(desk->maze) < LARGE_MAZE)
        editor_work(&desk->editor, deadline);
    desk->has_news = false;
    hand_preview(desk);
    return editor_is_busy(&desk->editor) || !was_shown ? clock_now() : NEVER;
}

void edit_run(struct app *app)
{
    static struct habits habits;
    struct desk desk = {
        .screen = {&desk, .draw = layout_draw, .point = mouse_point, .type = type, .work = work},
        .app = app,
        .document = &app->document,
        .maze = &app->document.maze,
        .editor = {.document = &app->document},
        .habits = &habits,
    };

    bind_keys(&desk);
    desk_reset(&desk);
    if (app->document.was_in_editor) {
        desk.cursor = habits.cursor;
        desk.viewport = habits.viewport;
    }
    app_run(app, &desk.screen);
    app->document.was_in_editor = true;
    habits.cursor = desk.cursor;
    habits.viewport = desk.viewport;
    desk_clear_draft(&desk);
    editor_close(&desk.editor);
}
