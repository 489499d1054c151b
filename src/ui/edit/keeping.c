#include "ui/edit/keeping.h"

#include "base/text.h"
#include "editor/save.h"
#include "ui/dialog.h"
#include "ui/edit/browse.h"
#include "ui/edit/edit.h"

enum {
    QUESTION_SIZE = 512
};

enum answer {
    ANSWER_RENAME,
    ANSWER_REPLACE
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
    for (int number = 2; stamp_of(path).type != 0 && number < 1000; number++)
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
    static const char *const doubts[] = {
        [SAVE_FOREIGN] = "is in another program's format, and would be rewritten in mazewalk's",
        [SAVE_CHANGED] = "has been changed by someone else since it was opened",
        [SAVE_TAKEN] = "already exists"};
    char question[QUESTION_SIZE];

    snprintf(question, sizeof question, "%.200s %s. Replace it?", plan->path, doubts[plan->doubt]);
    return dialog_choose(app, "Replace the file?", question, choices, COUNT_OF(choices));
}

bool keeping_save(struct app *app, bool asks_for_name)
{
    static const char foreign[] = "The file is in another program's format, which cannot be "
                                  "written back as it was. It is left alone.";
    struct document *const document = &app->document;
    const char *note = NULL;
    struct save_plan plan;
    struct failure failure;
    char path[PATH_MAX];
    bool is_planned;

    memcpy(path, document->path, sizeof path);
    for (;; asks_for_name = true) {
        if (asks_for_name && !ask_for_name(app, note, path))
            return false;
        is_planned = save_plan(&plan, document, path, &failure);
        if (!is_planned || plan.doubt == SAVE_READY)
            break;
        note = plan.doubt == SAVE_FOREIGN ? foreign : NULL;
        if (plan.doubt == SAVE_UNNAMED || (plan.doubt == SAVE_FOREIGN && !asks_for_name))
            continue;

        const int answer = ask_to_replace(app, &plan);
        if (answer == DIALOG_CANCELLED)
            return false;
        if (answer == ANSWER_REPLACE)
            break;
    }
    if (is_planned && save_carry_out(&plan, document, &failure)) {
        app_notify(app, "Saved %s", document->path);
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
    char question[QUESTION_SIZE];

    if (!document_is_modified(&app->document))
        return true;
    snprintf(question, sizeof question, "%.200s has unsaved changes. Save them?",
             app->document.path[0] != '\0' ? document_name(&app->document) : "This drawing");
    switch (dialog_choose(app, "Unsaved changes", question, choices, COUNT_OF(choices))) {
    case 0:
        return keeping_save(app, false);
    case 1:
        recovery_discard(&app->document.recovery);
        return true;
    default:
        return false;
    }
}

static int ask_to_recover(struct app *app, const struct offer *offer)
{
    static const struct choice choices[] = {
        {'y', "Yes, recover it"}, {'n', "Not now; ask again next time"}, {'d', "Discard it"}};
    const bool is_named = app->document.path[0] != '\0';
    char question[QUESTION_SIZE], when[64] = "";
    struct tm local;

    if (localtime_r(&offer->when, &local) != NULL)
        strftime(when, sizeof when, " on %d %b at %H:%M", &local);
    snprintf(question, sizeof question, "%s%.200s was left unsaved%s. Do you want to recover it?",
             is_named ? "Work on " : "A drawing", is_named ? document_name(&app->document) : "",
             when);

    const int choice =
        dialog_choose(app, "Recover unsaved work", question, choices, COUNT_OF(choices));
    return choice == DIALOG_CANCELLED ? 'n' : choices[choice].key;
}

void edit_offer_recovery(struct app *app)
{
    struct failure failure;
    struct offer offer;

    while (offer_find(&offer, &app->document)) {
        const int answer = ask_to_recover(app, &offer);

        if (answer == 'd') {
            offer_discard(&offer);
            continue;
        }
        if (answer == 'n')
            offer_put_off(&offer);
        else if (offer_accept(&offer, &app->document, &failure))
            app_notify(app, "Recovered. It is not saved yet: w in the editor saves it.");
        else
            app_complain(app, NULL, &failure);
        return;
    }
}

void edit_keep_for_recovery(struct app *app)
{
    recovery_secure(&app->document);
}
