#include "ui/ui.h"

#include <signal.h>

#include "ui/app_keys.h"
#include "ui/files/recovery_dialog.h"
#include "ui/terminal.h"
#include "ui/watch/watch.h"

static bool watch_or_edit(struct app *app, const struct launch *launch, struct failure *failure)
{
    struct watch watch;

    watch_init(&watch, app, launch->replay != NULL ? &replay_keys : NULL);
    if (app->document.maze.cells == NULL) {
        if (launch->fit_new_maze)
            new_maze_fit(&app->recipe);
        if (!new_maze_make(app, failure))
            return false;
    }
    if (launch->replay == NULL) /* an answer is for the maze in the file */
        recovery_dialog_run(app);

    watch.replay = launch->replay;
    watch.view.player.language = launch->language;
    if (launch->opening == OPEN_EDITING)
        watch_edit(&watch);
    else
        watch_start(&watch, launch->replay != NULL ? launch->replay : &app->options, 1);
    if (launch->play && watch.view.player.count > 0)
        player_play(&watch.view.player, MOTION_FORWARD);
    app_run(app, &watch.screen);
    view_clear(&watch.view);
    return true;
}

bool ui_run(struct app *app, const struct launch *launch, struct failure *failure)
{
    bool ok = true;

    app->shared_keys = &app_keys;
    if (launch->ascii)
        theme_use_ascii();
    if (!terminal_open(failure))
        return false;
    if (launch->opening == OPEN_LESSON)
        lecture_run(app, launch->catalogue, launch->lesson, launch->language);
    else
        ok = watch_or_edit(app, launch, failure);

    const int ending_signal = terminal_ending_signal();
    if (ending_signal != 0)
        document_secure(&app->document);
    terminal_close();
    if (ending_signal != 0)
        raise(ending_signal);
    return ok;
}
