#include "lessons/rehearsal.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "engine/algorithm.h"
#include "explain/narration.h"

enum {
    MOST_STEPS = 10000000, /* of a whole lesson, so that it opens at once */
    ACT_STEPS = 1000       /* what setting up a run counts as, at the least */
};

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

const char *after_word(const char *text, const char *word)
{
    const size_t length = strlen(word);

    if (strncasecmp(text, word, length) != 0 || isalpha((unsigned char)text[length]))
        return NULL;
    return text + length + strspn(text + length, LESSON_BLANKS);
}

static const char *skip_word(const char *text, const char *word)
{
    const char *const rest = after_word(text, word);

    return rest != NULL ? rest : text;
}

void rehearsal_end(struct rehearsal *rehearsal)
{
    while (rehearsal->count > 0)
        scene_close(&rehearsal->scenes[--rehearsal->count]);
    rehearsal->spent += MAX(rehearsal->step, ACT_STEPS);
    rehearsal->step = 0;
}

bool rehearsal_begin(struct rehearsal *rehearsal, const struct maze *maze,
                     const struct lesson_setup *setup, struct failure *failure)
{
    rehearsal_end(rehearsal);
    for (int i = 0; i < setup->run_count; i++, rehearsal->count++)
        if (!scene_open(&rehearsal->scenes[i], maze, &setup->runs[i], failure))
            return false;
    return true;
}

struct scene *rehearsal_find_run(struct rehearsal *rehearsal, const char *name,
                                 struct failure *failure)
{
    uint64_t number = 1;

    for (int i = 0; i < rehearsal->count; i++)
        if (strcasecmp(name, scene_algorithm(&rehearsal->scenes[i])->name) == 0)
            return &rehearsal->scenes[i];
    if (name[0] == '\0' ||
        (text_to_number(name, (uint64_t)rehearsal->count, &number) && number > 0))
        return &rehearsal->scenes[number - 1];
    failure_set(failure, 0, 0, "'%.40s' is not one of the solvers that run here", name);
    return NULL;
}

/* Runs one scene on, within what the lesson has left. */
static bool advance(const struct rehearsal *rehearsal, struct scene *scene, uint64_t until,
                    struct failure *failure)
{
    const uint64_t most = MOST_STEPS - MIN(rehearsal->spent, MOST_STEPS);

    if (!scene_advance(scene, MIN(until, most), failure))
        return false;
    return until <= most || scene_is_over(scene) ||
           fail(failure, "this moment does not come within a lesson's limit of %d steps",
                MOST_STEPS);
}

/* Brings every run to `step`, or to its end, and notes the furthest step that any has reached. */
static bool advance_all(struct rehearsal *rehearsal, uint64_t step, struct failure *failure)
{
    for (int i = 0; i < rehearsal->count; i++) {
        if (!advance(rehearsal, &rehearsal->scenes[i], step, failure))
            return false;
        rehearsal->step = MAX(rehearsal->step, rehearsal->scenes[i].now.steps);
    }
    return true;
}

static bool go_to_step(struct rehearsal *rehearsal, uint64_t step, struct failure *failure)
{
    if (step < rehearsal->step)
        return fail(failure,
                    "this is step %" PRIu64 ", but the caption above is at step %" PRIu64
                    "; put them in order",
                    step, rehearsal->step);
    return advance_all(rehearsal, step, failure) &&
           (rehearsal->step == step ||
            fail(failure, "there is no step %" PRIu64 ": the run ends at step %" PRIu64, step,
                 rehearsal->step));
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

static bool go_to_cue(struct rehearsal *rehearsal, struct scene *scene, const char *text,
                      struct failure *failure)
{
    struct cue cue;

    if (!parse_cue(&scene->maze, text, &cue, failure))
        return false;
    while (!scene_is_over(scene)) {
        const enum event_kind before = scene->now.last.kind;

        if (!advance(rehearsal, scene, scene->now.steps + 1, failure))
            return false;
        if (cue_has_come(cue, scene, before))
            return advance_all(rehearsal, scene->now.steps, failure);
    }
    if (rehearsal->step == 0)
        return fail(failure, "'%.40s' never happens when %s runs", text,
                    scene_algorithm(scene)->name);
    return fail(failure, "'%.40s' never happens after the caption above, at step %" PRIu64, text,
                rehearsal->step);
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

bool rehearsal_seek(struct rehearsal *rehearsal, const char *moment, struct failure *failure)
{
    char text[SENTENCE_SIZE];
    uint64_t step = 0;

    snprintf(text, sizeof text, "%s",
             skip_word(skip_word(skip_word(moment, "the"), "first"), "next"));

    const char *const name = cut_run_name(text);
    struct scene *const scene = rehearsal_find_run(rehearsal, name, failure);
    if (scene == NULL)
        return false;
    if (strcasecmp(text, "start") == 0 || text_to_number(skip_word(text, "step"), INT64_MAX, &step))
        return go_to_step(rehearsal, step, failure);
    if (strcasecmp(text, "end") != 0)
        return go_to_cue(rehearsal, scene, text, failure);
    if (name[0] == '\0')
        return advance_all(rehearsal, UINT64_MAX, failure);
    return advance(rehearsal, scene, UINT64_MAX, failure) &&
           go_to_step(rehearsal, scene->now.steps, failure);
}
