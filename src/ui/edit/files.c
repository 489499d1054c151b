/* The keys that save the drawing, or put another in its place. */
#include "editor/tools.h"
#include "ui/dialog.h"
#include "ui/edit/browse.h"
#include "ui/edit/commands.h"
#include "ui/edit/edit.h"
#include "ui/edit/hand.h"
#include "ui/edit/keeping.h"
#include "ui/edit/working.h"

enum action {
    ACTION_SAVE,
    ACTION_OPEN,
    ACTION_NEW
};

enum room_field {
    FIELD_SIZE,
    FIELD_STYLE,
    FIELD_GROUND
};

static bool load(struct desk *desk, const char *path, struct maze *maze, struct reading *reading)
{
    struct failure failure;

    working_show((size_t)stamp_of(path).size);

    const bool loaded = maze_load(path, &(struct read_options){0}, maze, reading, &failure);

    if (!loaded)
        app_complain(desk->app, path, &failure);
    return loaded;
}

static void open_file(struct desk *desk)
{
    char path[PATH_MAX];
    struct reading reading;
    struct maze maze;

    if (!browse_for_file(desk->app, path) || !load(desk, path, &maze, &reading))
        return;
    /* The drawing may be saved to that very file, so it is read again afterwards. */
    maze_free(&maze);
    if (edit_may_discard(desk->app) && load(desk, path, &maze, &reading)) {
        document_adopt(desk->document, &maze, path, &reading);
        desk->habits->carves = false;
        app_notify(desk->app, "%s", reading.assumed);
        desk_reset(desk); /* it is drawn behind the offer */
        edit_offer_recovery(desk->app);
        desk_reset(desk);
    }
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

static void make_new(struct desk *desk)
{
    static const char *const grounds[] = {"an empty room", "solid rock"};
    const char *const styles[] = {maze_style_name(STYLE_BLOCK), maze_style_name(STYLE_THIN)};
    char size[32] = "";
    struct field fields[] = {
        [FIELD_SIZE] = {"Size", .text = size, .size = sizeof size},
        [FIELD_STYLE] = {"Style", styles, COUNT_OF(styles), .chosen = desk->maze->style},
        [FIELD_GROUND] = {"Begin with", grounds, .count = COUNT_OF(grounds)},
    };
    struct failure failure = {.cause = "Size is ROWSxCOLS; leave it empty for one that fits."};
    struct maze maze;

    do {
        if (!dialog_form(desk->app, "New drawing", failure.cause, fields, COUNT_OF(fields)))
            return;
    } while (!make_room(fields, &maze, &failure));
    if (edit_may_discard(desk->app)) {
        document_adopt(desk->document, &maze, NULL, NULL);
        desk->habits->carves = fields[FIELD_GROUND].chosen;
        desk_reset(desk);
    }
    maze_free(&maze);
}

static void act(void *self, int action, int which)
{
    struct desk *const desk = self;

    hand_let_go(desk);
    if (action == ACTION_OPEN)
        open_file(desk);
    else if (action == ACTION_NEW)
        make_new(desk);
    else
        keeping_save(desk->app, which == 1);
}

static const struct binding bindings[] = {
    {ACTION_SAVE, {'w', 'W'}, NULL, "save, save as", "save", 0},
    {ACTION_OPEN, {'o'}, NULL, "open", NULL, 0},
    {ACTION_NEW, {'n', 'm'}, NULL, "new drawing", NULL, 0},
    {0},
};

const struct keymap file_keys = {"Files", bindings, act};
