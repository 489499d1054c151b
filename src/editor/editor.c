#include "editor/editor.h"

#include <inttypes.h>

#include "base/text.h"
#include "editor/draft.h"

static void forget_refusal(struct editor *editor)
{
    editor->refused = (struct script){0};
    survey_free(&editor->trial);
}

/* Decides the survey on the maze as it was before the draft. */
static bool was_solvable(struct editor *editor, struct script draft)
{
    struct maze *const maze = &editor->document->maze;
    struct script undo = draft;

    undo.backward = true;
    if (editor->survey.verdict == VERDICT_UNKNOWN && script_play(maze, undo)) {
        survey_decide(&editor->survey, maze);
        script_play(maze, draft);
    }
    return editor->survey.verdict != VERDICT_NO_PATH;
}

bool editor_must_search(const struct editor *editor)
{
    return editor->document->keep_solvable && !editor->survey.was_cut &&
           !survey_route_survives(&editor->survey, history_draft(&editor->document->history));
}

/* The search is left in `trial`. */
static bool keeps_solvable(struct editor *editor, struct script draft, struct failure *failure)
{
    const struct maze *const maze = &editor->document->maze;

    survey_decide(&editor->trial, maze);
    if (editor->trial.verdict == VERDICT_UNKNOWN)
        return fail_memory(failure);
    if (editor->trial.verdict == VERDICT_SOLVABLE || !was_solvable(editor, draft))
        return true;

    const uint64_t cells = editor->trial.scene.now.visited;
    editor->refused = draft;
    if (maze->goals == 0)
        return fail(failure, "that would leave no goal; place another first");
    return fail(failure, "that would shut the start in %" PRIu64 " cell%s, cut off from every goal",
                cells, text_plural(cells));
}

static void announce(struct editor *editor, struct script script)
{
    if (editor->trial.phase == SURVEY_STALE) {
        survey_notice(&editor->survey, script);
    } else {
        survey_free(&editor->survey);
        editor->survey = editor->trial;
        editor->trial = (struct survey){0};
    }
    document_note_change(editor->document);
    recovery_record(editor->document, script);
    /* The guard rests while there is no path, so it should hear at once that there is one. */
    if (editor->document->keep_solvable && editor->survey.was_cut)
        editor_work(editor, 0);
}

bool editor_commit(struct editor *editor, struct failure *failure)
{
    struct document *const document = editor->document;
    struct history *const history = &document->history;

    forget_refusal(editor);
    if (!history->starved)
        draft_mend_edge_goals(document);
    if (history->starved) {
        history_cancel(history, &document->maze);
        return fail_memory(failure);
    }
    if (history_draft(history).count == 0)
        return true;
    if (editor_must_search(editor) && !keeps_solvable(editor, history_draft(history), failure)) {
        history_cancel(history, &document->maze);
        return false;
    }
    announce(editor, history_commit(history, editor->in_stroke));
    editor->in_stroke = true;
    return true;
}

void editor_end_stroke(struct editor *editor)
{
    editor->in_stroke = false;
}

void editor_cancel(struct editor *editor)
{
    forget_refusal(editor);
    history_cancel(&editor->document->history, &editor->document->maze);
}

static bool travel(struct editor *editor, struct script (*choose)(const struct history *),
                   const char *verb, struct failure *failure)
{
    struct document *const document = editor->document;

    editor_cancel(editor);
    editor_end_stroke(editor);

    const struct script stroke = choose(&document->history);
    if (stroke.count == 0)
        return fail(failure, "there is nothing to %s", verb);
    if (!history_travel(&document->history, &document->maze, stroke))
        return fail_memory(failure);
    announce(editor, stroke);
    return true;
}

bool editor_undo(struct editor *editor, struct failure *failure)
{
    return travel(editor, history_last, "undo", failure);
}

bool editor_redo(struct editor *editor, struct failure *failure)
{
    return travel(editor, history_next, "redo", failure);
}

bool editor_is_busy(const struct editor *editor)
{
    return survey_is_busy(&editor->survey) && history_draft(&editor->document->history).count == 0;
}

void editor_work(struct editor *editor, int64_t deadline)
{
    if (editor_is_busy(editor))
        survey_run(&editor->survey, &editor->document->maze, deadline);
}

void editor_close(struct editor *editor)
{
    editor_cancel(editor);
    survey_free(&editor->survey);
}
