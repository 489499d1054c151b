#include "ui/watch/lecture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "formats/read.h"
#include "ui/dialog.h"
#include "ui/files/save_dialog.h"
#include "ui/watch/layout.h"
#include "ui/watch/watch.h"

enum {
    SECONDS_BETWEEN_CAPTIONS = 3 /* at most; a longer way is played faster */
};

struct lecture {
    struct watch watch;
    const struct catalogue *catalogue;
    struct lesson_file file;
    size_t at;       /* the caption that is shown, or was passed last */
    unsigned starts; /* the watch's, for as long as its runs are the lesson's */
    char heading[SENTENCE_SIZE];
};

enum lecture_action {
    ACTION_ON,
    ACTION_BACK,
    ACTION_LIST
};

/* The lesson's index in the catalogue, or -1 for a teacher's own file. */
static int place_in_catalogue(const struct lecture *lecture)
{
    return lecture->file.number - 1;
}

static bool is_on_script(const struct lecture *lecture)
{
    return lecture->starts == lecture->watch.starts && lecture->watch.view.player.count > 0;
}

static void show_setup(struct view *view, const struct lesson_setup *setup)
{
    static const enum overlay overlays[] = {
        [LESSON_OVERLAY_NONE] = OVERLAY_NONE,
        [LESSON_OVERLAY_ORDER] = OVERLAY_ORDER,
        [LESSON_OVERLAY_DISTANCE] = OVERLAY_DISTANCE,
    };

    view->panes = (setup->panes & LESSON_PANE_CALLS ? PANE_LIST : 0) |
                  (setup->panes & LESSON_PANE_CODE ? PANE_CODE : 0) |
                  (setup->panes & LESSON_PANE_TREE ? PANE_TREE : 0);
    if (view->overlay != overlays[setup->overlay])
        view_set_overlay(view, overlays[setup->overlay]);
}

/* The app gets a copy of the maze, as the class may edit it and the captions are in the original.
 */
static bool start_part(struct lecture *lecture, const struct lesson_setup *setup)
{
    struct app *const app = lecture->watch.view.app;
    const bool is_own = place_in_catalogue(lecture) < 0;
    struct failure failure;
    struct maze copy;

    if (!maze_copy(&copy, &lecture->file.maze, &failure)) {
        app_complain(app, NULL, &failure);
        return false;
    }
    view_clear(&lecture->watch.view);
    document_adopt(&app->document, &copy, is_own ? lecture->file.path : NULL,
                   &lecture->file.reading);
    app->options = setup->runs[0];
    watch_start(&lecture->watch, setup->runs, setup->run_count);
    lecture->starts = lecture->watch.starts;
    return is_on_script(lecture);
}

/* Goes straight to a caption. */
static void turn_to(struct lecture *lecture, size_t index)
{
    const struct caption *const captions = lecture->file.lesson.captions;
    struct view *const view = &lecture->watch.view;
    const bool needs_start =
        !is_on_script(lecture) || captions[index].part != captions[lecture->at].part;

    if (needs_start &&
        (!save_dialog_may_discard(view->app) || !start_part(lecture, &captions[index].setup)))
        return;
    lecture->at = index;
    show_setup(view, &captions[index].setup);
    player_go_to(&view->player, captions[index].step);
}

/* Opens at the caption with this index, or the last if there are fewer. */
static void open_file(struct lecture *lecture, const char *path, struct read_options options,
                      size_t index)
{
    struct lesson_file file;
    struct failure failure;

    if (!lesson_file_open(&file, lecture->catalogue, path, &options, &failure)) {
        app_complain(lecture->watch.view.app, path, &failure);
        return;
    }
    lesson_file_close(&lecture->file);
    lecture->file = file;
    lecture->at = MIN(index, file.lesson.count - 1);
    lecture->starts = lecture->watch.starts - 1;
    viewport_reset(&lecture->watch.view.viewports[0]);
    turn_to(lecture, lecture->at);
}

static void open_lesson(struct lecture *lecture, int place, bool at_end)
{
    open_file(lecture, lecture->catalogue->entries[place].path, (struct read_options){0},
              at_end ? SIZE_MAX : 0);
}

/* The file is read again, as its maze may have been edited and saved meanwhile. */
static void return_to_script(struct lecture *lecture)
{
    if (strcmp(lecture->file.path, "-") == 0)
        turn_to(lecture, lecture->at);
    else
        open_file(lecture, lecture->file.path, lecture->file.options, lecture->at);
}

static void offer_lessons(struct lecture *lecture)
{
    const struct catalogue *const catalogue = lecture->catalogue;
    char(*const lines)[SENTENCE_SIZE] = calloc(catalogue->count + 1, sizeof *lines);
    const char **const items = calloc(catalogue->count + 1, sizeof *items);
    const int count = lines != NULL && items != NULL ? (int)catalogue->count : 0;

    for (int i = 0; i < count; i++) {
        snprintf(lines[i], sizeof lines[i], "%2d  %-11s %s", i + 1, catalogue->entries[i].name,
                 catalogue->entries[i].title);
        items[i] = lines[i];
    }
    const int picked = dialog_list(lecture->watch.view.app, "Lessons", items, count,
                                   MAX(place_in_catalogue(lecture), 0));
    free(lines);
    free(items);
    if (picked != DIALOG_CANCELLED)
        open_lesson(lecture, picked, false);
}

static void play_to(struct lecture *lecture, size_t index)
{
    struct player *const player = &lecture->watch.view.player;
    const struct caption *const caption = &lecture->file.lesson.captions[index];

    if (caption->part != lecture->file.lesson.captions[lecture->at].part ||
        caption->step <= player_step(player)) {
        turn_to(lecture, index);
        return;
    }
    player->stride = STRIDE_STEP;
    player_set_rate(player, (caption->step - player_step(player)) / SECONDS_BETWEEN_CAPTIONS);
    player_play(player, MOTION_FORWARD);
    player->stop = caption->step;
}

static void go_on(struct lecture *lecture)
{
    struct player *const player = &lecture->watch.view.player;
    const int place = place_in_catalogue(lecture);

    if (player->motion == MOTION_FORWARD && player->stop != LAST_STEP)
        player_go_to(player, player->stop);
    else if (player_step(player) < lecture->file.lesson.captions[lecture->at].step)
        play_to(lecture, lecture->at);
    else if (lecture->at + 1 < lecture->file.lesson.count)
        play_to(lecture, lecture->at + 1);
    else if (place >= 0 && (size_t)place + 1 < lecture->catalogue->count)
        open_lesson(lecture, place + 1, false);
    else
        app_notify(lecture->watch.view.app,
                   "That is the end. PgUp goes back, i lists the lessons, and q quits.");
}

static void go_back(struct lecture *lecture)
{
    const struct player *const player = &lecture->watch.view.player;

    if (player_step(player) > lecture->file.lesson.captions[lecture->at].step)
        turn_to(lecture, lecture->at);
    else if (lecture->at > 0)
        turn_to(lecture, lecture->at - 1);
    else if (place_in_catalogue(lecture) > 0)
        open_lesson(lecture, place_in_catalogue(lecture) - 1, true);
}

/* Any key can move the run, so the caption follows the step. */
static void follow_step(struct lecture *lecture)
{
    const struct lesson *const lesson = &lecture->file.lesson;
    const struct caption *const was = &lesson->captions[lecture->at];
    const struct caption *const end = lesson->captions + lesson->count;
    const uint64_t step = player_step(&lecture->watch.view.player);
    const struct caption *now = was;

    while (now > lesson->captions && now[-1].part == now->part && step < now->step)
        now--;
    while (now + 1 < end && now[1].part == now->part && step > now->step && step >= now[1].step)
        now++;
    lecture->at = (size_t)(now - lesson->captions);
    if (now != was)
        show_setup(&lecture->watch.view, &now->setup);
}

static void act(void *self, int action, int which)
{
    struct lecture *const lecture = self;

    (void)which;
    lecture->watch.view.selected = NO_SELECTION;
    if (action == ACTION_LIST) {
        offer_lessons(lecture);
    } else if (!is_on_script(lecture)) {
        return_to_script(lecture);
    } else {
        follow_step(lecture);
        if (action == ACTION_ON)
            go_on(lecture);
        else
            go_back(lecture);
    }
}

static const struct binding bindings[] = {
    {ACTION_ON, {INPUT_PAGE_DOWN, INPUT_ENTER}, "PgDn", "on to the next caption", "next", 0},
    {ACTION_BACK, {INPUT_PAGE_UP, INPUT_BACKSPACE}, "PgUp", "back to the one before", "back", 0},
    {ACTION_LIST, {'i'}, NULL, "the list of lessons", "lessons", 2},
    {0},
};

const struct keymap lecture_keys = {"Lessons", bindings, act};

static void draw(void *self, struct rect area)
{
    struct lecture *const lecture = self;
    struct view *const view = &lecture->watch.view;
    const struct lesson *const lesson = &lecture->file.lesson;

    lesson_file_heading(&lecture->file, lecture->heading, sizeof lecture->heading);
    view->heading = lecture->heading;
    view->caption = NULL;
    if (is_on_script(lecture)) {
        follow_step(lecture);
        text_append(lecture->heading, sizeof lecture->heading, "  (%zu of %zu)", lecture->at + 1,
                    lesson->count);
        if (player_step(&view->player) == lesson->captions[lecture->at].step &&
            view->player.substep == 0 && view->selected == NO_SELECTION)
            view->caption = lesson->captions[lecture->at].text;
    } else {
        text_append(lecture->heading, sizeof lecture->heading, "  (PgDn returns to it)");
    }
    view_draw(view, area);
}

void lecture_run(struct app *app, const struct catalogue *catalogue, struct lesson_file *first,
                 enum language language)
{
    struct lecture lecture = {.catalogue = catalogue, .file = *first, .starts = UINT_MAX};
    struct view *const view = &lecture.watch.view;

    *first = (struct lesson_file){0};
    watch_init(&lecture.watch, app, &lecture_keys);
    lecture.watch.screen.draw = draw;
    view->player.language = language;
    view->reveals_numbers = true;
    view->caption_rows = LESSON_LINES;
    view->caption_style = STYLE_BOLD;
    if (lecture.file.path == NULL)
        offer_lessons(&lecture);
    else
        turn_to(&lecture, 0);
    if (is_on_script(&lecture))
        app_run(app, &lecture.watch.screen);
    view_clear(view);
    lesson_file_close(&lecture.file);
}
