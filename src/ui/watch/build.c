/* Watching a generator at work. */
#include <stdio.h>

#include "ui/watch/watch.h"

enum {
    SECONDS_TO_BUILD = 20 /* about, at the speed that it starts with */
};

static void act(void *self, int action, int which)
{
    struct screen *const screen = self;

    (void)action, (void)which;
    screen->closed = true;
}

static const struct binding bindings[] = {
    {0, {INPUT_ENTER, INPUT_ESCAPE}, NULL, "finish it, and solve it", "solve it", 0},
    {0},
};

const struct keymap build_keys = {"Building", bindings, act};

void build_run(const struct view *from)
{
    struct app *const app = from->app;
    struct view view;
    struct screen screen = view_screen(&view);
    struct maze maze;
    struct scene scene;
    struct failure failure;
    char heading[SENTENCE_SIZE];
    bool known;

    if (!recipe_begin(&app->recipe, &maze, &scene, &failure))
        return; /* making it in one go will fail in the same way, and say why */
    view_init_like(&view, from);
    snprintf(heading, sizeof heading, "Building a maze: %s", app->recipe.algorithm->title);
    view.heading = heading;
    screen.layers[0] = (struct layer){&build_keys, &screen};
    view_add_keys(&view, screen.layers + 1);
    if (view_start_scene(&view, &maze, &scene)) {
        player_set_rate(&view.player, player_length(&view.player, &known) / SECONDS_TO_BUILD);
        player_play(&view.player, MOTION_FORWARD);
        app_run(app, &screen);
    }
    view_clear(&view);
    maze_free(&maze);
}
