/* The main screen, and the screens and dialogs that it leads to. */
#ifndef MAZEWALK_UI_WATCH_WATCH_H
#define MAZEWALK_UI_WATCH_WATCH_H

#include "ui/files/file_series.h"
#include "ui/watch/view.h"

struct watch {
    struct view view;
    struct screen screen;
    const struct run_options *replay; /* an answer for this maze, or NULL */
    struct file_series *series;       /* the files to leaf through, or NULL */
    bool plays_each_file;
    struct run_options runs[MOST_TRACKS];
    int run_count;
    bool watches_building;
    unsigned starts; /* how often runs have been started, so that a lesson can tell */
};

/* `first` may give keys that come before the screen's own. Then start a run, and app_run it. */
void watch_init(struct watch *watch, struct app *app, const struct keymap *first);
void watch_start(struct watch *watch, const struct run_options *runs, int count);

/* Opens the editor. Afterwards it is at the same step, or starts again if the maze has changed. */
void watch_edit(struct watch *watch);

/* Each returns whether the user went through with it. */
bool options_ask(struct app *app);
bool rivals_ask(struct app *app, struct run_options runs[MOST_TRACKS], int *count);
bool new_maze_ask(struct app *app, bool *watch_it_built);

/* Sizes the recipe to fill the maze's pane. */
void new_maze_fit(struct recipe *recipe);

/* Replaces the app's maze with that of its recipe. No view may be using the old one. */
bool new_maze_make(struct app *app, struct failure *failure);

/*
 * These use the panes and zoom of `from`, and run until the user leaves them. True asks for a new
 * maze.
 */
bool build_run(const struct view *from);
bool walk_run(const struct view *from);
void predict_run(const struct view *from, const struct run_options *options);

extern const struct keymap watch_keys, series_keys, replay_keys, build_keys, predict_keys,
    walk_keys;

#endif
