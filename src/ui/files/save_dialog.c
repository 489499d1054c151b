#include "ui/files/save_dialog.h"

#include <string.h>

#include "base/text.h"
#include "editor/save.h"
#include "editor/unsaved_work.h"
#include "ui/dialog.h"
#include "ui/edit/edit.h"
#include "ui/files/open_dialog.h"

enum {
    QUESTION_SIZE = 512
};

enum answer {
    ANSWER_RENAME,
    ANSWER_REPLACE
};

/* Of work that was left unsaved. */
enum fate {
    FATE_RECOVER,
    FATE_KEEP,
    FATE_DISCARD
};

/* The document's own name with our ending, and a number if that is taken. */
static void suggest_name(const struct document *document, char path[PATH_MAX])
{
    const char *const name = document_name(document), *const dot = strrchr(name, '.');
    const bool is_named = document->path[0] != '\0';
    const char *const stem = is_named ? document->path : "drawing";
    const int length =
        is_named && dot != NULL && dot != name ? (int)(dot - stem) : (int)strlen(stem);

    snprintf(path, PATH_MAX, "%.*s.maze", length, stem);
    for (int number = 2; file_info_of(path).type != 0 && number < 1000; number++)
        snprintf(path, PATH_MAX, "%.*s-%d.maze", length, stem, number);
}

static bool ask_for_name(struct app *app, const char *note, char path[PATH_MAX])
{
    struct field field = {"Name", .text = path, .size = PATH_MAX};

    suggest_name(&app->document, path);
    return dialog_form(app, "Save as", note, &field, 1) && browse_expand_home(path);
}

static int ask_to_replace(struct app *app, const struct save_plan *plan)
{
    static const struct choice choices[] = {[ANSWER_RENAME] = {'n', "No, save under another name"},
                                            [ANSWER_REPLACE] = {'y', "Yes, replace it"}};
    static const char *const conflicts[] = {
        [SAVE_FOREIGN] = "is in another program's format, and would be rewritten in mazewalk's",
        [SAVE_CHANGED] = "has been changed by someone else since it was opened",
        [SAVE_EXISTS] = "already exists"};
    char question[QUESTION_SIZE];

    snprintf(question, sizeof question, "%.200s %s. Replace it?", plan->path,
             conflicts[plan->conflict]);
    return dialog_choose(app, "Replace the file?", question, choices, COUNT_OF(choices));
}

bool save_dialog_run(struct app *app, bool asks_for_name)
{
    static const char foreign[] = "The file is in another program's format, which cannot be "
                                  "written back as it was. It is left alone.";
    struct document *const document = &app->document;
    const bool adds_marks = save_may_add_marks(document);
    const char *note = NULL;
    struct save_plan plan;
    struct failure failure;
    char path[PATH_MAX];
    bool is_planned;

    memcpy(path, document->path, sizeof path);
    for (;; asks_for_name = true) {
        if (asks_for_name && !ask_for_name(app, note, path))
            return false;
        busy_announce(maze_bytes(&document->maze));
        is_planned = save_plan(&plan, document, path, &failure);
        if (!is_planned || plan.conflict == SAVE_READY)
            break;
        note = plan.conflict == SAVE_FOREIGN ? foreign : NULL;
        if (plan.conflict == SAVE_UNNAMED || (plan.conflict == SAVE_FOREIGN && !asks_for_name))
            continue;

        const int answer = ask_to_replace(app, &plan);
        if (answer == DIALOG_CANCELLED)
            return false;
        if (answer == ANSWER_REPLACE)
            break;
    }
    if (is_planned && save_write(&plan, document, &failure)) {
        app_notify(app, "Saved %s%s", document->path,
                   adds_marks && !asks_for_name ? ", with the start and goals marked in it" : "");
        return true;
    }
    text_append(failure.cause, sizeof failure.cause,
                ". The drawing is kept; W in the editor saves it elsewhere.");
    app_complain(app, path, &failure);
    return false;
}

bool edit_may_discard(struct app *app)
{
    static const struct choice choices[] = {
        {'y', "Yes, save them"}, {'n', "No, discard them"}, {'c', "Cancel"}};
    struct document *const document = &app->document;
    char question[QUESTION_SIZE];

    if (!document_is_modified(document))
        return true;
    snprintf(question, sizeof question, "%.200s has unsaved changes. Save them?%s",
             document->path[0] != '\0' ? document_name(document) : "This drawing",
             save_may_add_marks(document) ? " The start and goals will be marked in the file."
                                          : "");

    const int choice = dialog_choose(app, "Unsaved changes", question, choices, COUNT_OF(choices));
    /* What was to replace the drawing may yet fail, so its recovery file stays until then. */
    document->may_discard = choice == 1;
    return choice == 0 ? save_dialog_run(app, false) : document->may_discard;
}

static void describe_offer(const struct unsaved_work *offer, const struct document *document,
                           char text[QUESTION_SIZE])
{
    const bool is_named = document->path[0] != '\0';
    char when[64] = "";
    struct tm local;

    snprintf(text, QUESTION_SIZE, "%s%.200s", is_named ? "Work on " : "A drawing",
             is_named ? document_name(document) : "");
    if (offer->maze.cells != NULL)
        text_append(text, QUESTION_SIZE, " (%dx%d, %s)", offer->maze.rows, offer->maze.cols,
                    maze_style_name(offer->maze.style));
    if (localtime_r(&offer->when, &local) != NULL)
        strftime(when, sizeof when, " on %d %b at %H:%M:%S", &local);
    text_append(text, QUESTION_SIZE, " was left unsaved%s.", when);
}

static int ask_to_recover(struct app *app, const struct unsaved_work *offer, bool has_next)
{
    static const struct choice choices[] = {[FATE_RECOVER] = {'y', "Yes, recover it"},
                                            [FATE_KEEP] = {'n', "Not now; ask again next time"},
                                            [FATE_DISCARD] = {'d', "Discard it"}};
    static const struct choice no_yes[] = {{'n', "No, keep it"}, {'y', "Yes, discard it"}};
    char question[QUESTION_SIZE], warning[QUESTION_SIZE];
    int fate;

    describe_offer(offer, &app->document, question);
    memcpy(warning, question, sizeof warning);
    text_append(question, sizeof question, " Do you want to recover it?%s",
                has_next ? " If not, earlier work follows." : "");
    text_append(warning, sizeof warning, " Once discarded, it cannot be brought back.");
    do
        fate = dialog_choose(app, "Recover unsaved work", question, choices, COUNT_OF(choices));
    while (fate == FATE_DISCARD &&
           dialog_choose(app, "Discard it for good?", warning, no_yes, COUNT_OF(no_yes)) != 1);
    return fate;
}

/* An offer is not found again while it is open, so each stays open until the rest have been made.
 */
static void offer_in_turn(struct app *app, struct unsaved_work *offer)
{
    struct failure failure;
    struct unsaved_work next;
    const bool has_next = unsaved_work_find(&next, app->document.path);
    const int fate = ask_to_recover(app, offer, has_next);

    if (fate == FATE_DISCARD)
        unsaved_work_discard(offer);
    else if (fate != FATE_RECOVER)
        maze_free(&offer->maze);
    else if (unsaved_work_recover(offer, &app->document, &failure))
        app_notify(app, "Recovered. It is not saved yet: w in the editor saves it.");
    else
        app_complain(app, NULL, &failure);
    if (has_next && (fate == FATE_KEEP || fate == FATE_DISCARD))
        offer_in_turn(app, &next);
    unsaved_work_close(&next);
}

void edit_offer_recovery(struct app *app)
{
    struct unsaved_work offer;

    if (unsaved_work_find(&offer, app->document.path))
        offer_in_turn(app, &offer);
    unsaved_work_close(&offer);
    app->quitting |= app->document.is_stand_in;
}

void edit_keep_for_recovery(struct app *app)
{
    document_secure(&app->document);
}
