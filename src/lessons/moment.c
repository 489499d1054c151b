#include "lessons/moment.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "engine/algorithm.h"
#include "explain/narration.h"
#include "lessons/words.h"

enum cue_kind {
    CUE_PUSH,
    CUE_POP,
    CUE_RETURN,
    CUE_BACKTRACK,
    CUE_GOAL
};

/* An event to wait for. */
struct cue {
    enum cue_kind kind;
    cell_id cell; /* or NO_CELL for any */
};

static const char *skip_word(const char *text, const char *word)
{
    const char *const rest = after_word(text, word);

    return rest != NULL ? rest : text;
}

static bool go_to_step(struct dry_run *dry_run, uint64_t step, struct failure *failure)
{
    if (step < dry_run->step)
        return fail(failure,
                    "this is step %" PRIu64 ", but the caption above is at step %" PRIu64
                    "; put them in order",
                    step, dry_run->step);
    return dry_run_advance_all(dry_run, step, failure) &&
           (dry_run->step == step ||
            fail(failure, "there is no step %" PRIu64 ": the run ends at step %" PRIu64, step,
                 dry_run->step));
}

static bool parse_cue(const struct maze *maze, const char *text, struct cue *cue,
                      struct failure *failure)
{
    static const struct {
        const char *word;
        enum cue_kind kind;
    } words[] = {{"push", CUE_PUSH},     {"call", CUE_PUSH},           {"pop", CUE_POP},
                 {"return", CUE_RETURN}, {"backtrack", CUE_BACKTRACK}, {"goal", CUE_GOAL}};

    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const char *const rest = after_word(text, words[i].word);
        int64_t place[2];

        *cue = (struct cue){words[i].kind, NO_CELL};
        if (rest != NULL && *skip_word(rest, "reached") == '\0')
            return true;
        if (rest == NULL || text_numbers(rest, strlen(rest), ",()", place, 2) != 2)
            continue;
        if (place[0] >= maze->rows || place[1] >= maze->cols)
            return fail(failure, "%.40s is outside the maze", rest);
        cue->cell = maze_cell(maze, (int)place[0], (int)place[1]);
        return true;
    }
    return fail(failure,
                "'%.40s' is not a moment; there are start, end, step N, push ROW,COL, "
                "pop ROW,COL, backtrack, goal and return",
                text);
}

static bool cue_has_come(struct cue cue, const struct scene *scene, enum event_kind before)
{
    const struct event *const event = &scene->now.last;
    const bool has_trail = algorithm_has_trail(scene_algorithm(scene));

    if (cue.cell != NO_CELL && cue.cell != event->cell)
        return false;
    switch (cue.kind) {
    case CUE_PUSH:
        return event->kind == EVENT_PUSH;
    case CUE_POP:
        return event->kind == EVENT_POP;
    case CUE_RETURN:
        return event->kind == EVENT_RETURN;
    case CUE_BACKTRACK: /* a trail turns back, or a frontier's last cell has added nothing */
        return event->kind == EVENT_POP && (before == EVENT_POP) != has_trail;
    default:
        return has_trail ? event->kind == EVENT_PUSH && maze_is_goal(&scene->maze, event->cell)
                         : scene->now.outcome == OUTCOME_SOLVED;
    }
}

static bool go_to_cue(struct dry_run *dry_run, struct scene *scene, const char *text,
                      struct failure *failure)
{
    struct cue cue;

    if (!parse_cue(&scene->maze, text, &cue, failure))
        return false;
    while (!scene_is_over(scene)) {
        const enum event_kind before = scene->now.last.kind;

        if (!dry_run_advance_one(dry_run, scene, scene->now.steps + 1, failure))
            return false;
        if (cue_has_come(cue, scene, before))
            return dry_run_advance_all(dry_run, scene->now.steps, failure);
    }
    if (dry_run->step == 0)
        return fail(failure, "'%.40s' never happens when %s runs", text,
                    scene_algorithm(scene)->name);
    return fail(failure, "'%.40s' never happens after the caption above, at step %" PRIu64, text,
                dry_run->step);
}

/* Cuts " of NAME" off a moment, and returns the name or "". */
static const char *cut_run_name(char *moment)
{
    const char *name = "";
    size_t length = strlen(moment);

    for (size_t i = 1; i < length; i++)
        if (isblank((unsigned char)moment[i - 1]) && after_word(moment + i, "of") != NULL) {
            name = after_word(moment + i, "of");
            length = i;
        }
    while (length > 0 && isblank((unsigned char)moment[length - 1]))
        length--;
    moment[length] = '\0';
    return name;
}

bool moment_seek(struct dry_run *dry_run, const char *moment, struct failure *failure)
{
    char text[SENTENCE_SIZE];
    uint64_t step = 0;

    snprintf(text, sizeof text, "%s",
             skip_word(skip_word(skip_word(moment, "the"), "first"), "next"));

    const char *const name = cut_run_name(text);
    struct scene *const scene = dry_run_find(dry_run, name, failure);
    if (scene == NULL)
        return false;
    if (strcasecmp(text, "start") == 0 || text_to_number(skip_word(text, "step"), INT64_MAX, &step))
        return go_to_step(dry_run, step, failure);
    if (strcasecmp(text, "end") != 0)
        return go_to_cue(dry_run, scene, text, failure);
    if (name[0] == '\0')
        return dry_run_advance_all(dry_run, UINT64_MAX, failure);
    return dry_run_advance_one(dry_run, scene, UINT64_MAX, failure) &&
           go_to_step(dry_run, scene->now.steps, failure);
}
