#include "engine/timeline.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"

enum {
    INTERVAL_STEPS = 1 << 17, /* about a millisecond to replay */
    SPARE_BYTES = 96 << 20,   /* history may take this much, plus... */
    SCENE_COPIES = 2          /* ...this many times the scene's own memory */
};

struct timeline *timeline_create(struct scene *scene, struct failure *failure)
{
    struct timeline *const timeline = calloc(1, sizeof *timeline);

    if (timeline == NULL) {
        scene_close(scene);
        fail_memory(failure);
        return NULL;
    }
    timeline->scene = *scene;
    timeline->scene.journal = &timeline->journal;
    timeline->checkpoints[0].state = scene->now;
    timeline->count = 1;
    timeline->interval = INTERVAL_STEPS;
    timeline->end_known = scene_is_over(scene);
    *scene = (struct scene){0};
    return timeline;
}

/* Leaves the present as the only checkpoint. */
static void forget_history(struct timeline *timeline)
{
    struct patch open = journal_cut(&timeline->journal);

    patch_free(&open);
    for (int i = 0; i < timeline->count; i++)
        patch_free(&timeline->checkpoints[i].patch);
    timeline->checkpoints[0].state = timeline->scene.now;
    timeline->count = 1;
    timeline->base = 0;
}

void timeline_destroy(struct timeline *timeline)
{
    if (timeline == NULL)
        return;
    forget_history(timeline);
    journal_free(&timeline->journal);
    scene_close(&timeline->scene);
    free(timeline);
}

size_t timeline_history_bytes(const struct timeline *timeline)
{
    size_t blocks = timeline->journal.open.capacity;

    for (int i = 0; i < timeline->count; i++)
        blocks += timeline->checkpoints[i].patch.capacity;
    return blocks * sizeof(struct saved_block);
}

static uint64_t step_of(const struct timeline *timeline, int checkpoint)
{
    return timeline->checkpoints[checkpoint].state.steps;
}

/* The one whose loss leaves the smallest gap for its distance from the present; 0 if none. */
static int least_useful_checkpoint(const struct timeline *timeline)
{
    const uint64_t present = step_of(timeline, timeline->base);
    double least = DBL_MAX;
    int found = 0;

    for (int i = 1; i < timeline->count - 1; i++) {
        if (i == timeline->base)
            continue;
        const uint64_t step = step_of(timeline, i);
        const double gap = (double)(step_of(timeline, i + 1) - step_of(timeline, i - 1));
        const double use = gap / (double)(MAX(step, present) - MIN(step, present));
        if (use < least) {
            least = use;
            found = i;
        }
    }
    return found;
}

static bool drop_checkpoint(struct timeline *timeline, int index)
{
    struct checkpoint *const dropped = &timeline->checkpoints[index];
    struct patch *const before = &dropped[-1].patch;

    if (index < timeline->base) {
        if (!journal_merge(&timeline->journal, before, &dropped->patch))
            return false;
        timeline->base--;
    } else {
        if (!journal_merge(&timeline->journal, &dropped->patch, before))
            return false;
        *before = dropped->patch;
    }
    timeline->count--;
    memmove(dropped, dropped + 1, (size_t)(timeline->count - index) * sizeof *dropped);
    return true;
}

static bool is_over_budget(const struct timeline *timeline)
{
    size_t scene_bytes = 0;

    for (int region = 0; region < REGIONS; region++)
        scene_bytes += timeline->journal.regions[region].blocks * JOURNAL_BLOCK;
    return timeline->count == TIMELINE_CHECKPOINTS ||
           timeline_history_bytes(timeline) > SPARE_BYTES + SCENE_COPIES * scene_bytes;
}

static bool add_checkpoint(struct timeline *timeline)
{
    struct checkpoint *const added = &timeline->checkpoints[++timeline->base];
    int spare;

    /* The patch that led on from the old base holds every block that changes from here, too. */
    memmove(added, added - 1, (size_t)(++timeline->count - timeline->base) * sizeof *added);
    added->state = timeline->scene.now;
    added[-1].patch = journal_cut(&timeline->journal);
    while (is_over_budget(timeline) && (spare = least_useful_checkpoint(timeline)) != 0)
        if (!drop_checkpoint(timeline, spare))
            return false;
    return true;
}

/* Goes to the last checkpoint at or before `step`, unless the scene is already on the way. */
static void restore_before(struct timeline *timeline, uint64_t step)
{
    struct checkpoint *const checkpoints = timeline->checkpoints;
    int wanted = timeline->base;

    while (wanted > 0 && step_of(timeline, wanted) > step)
        wanted--;
    while (wanted + 1 < timeline->count && step_of(timeline, wanted + 1) <= step)
        wanted++;
    if (wanted == timeline->base && timeline->scene.now.steps <= step)
        return;

    journal_roll_back(&timeline->journal);
    while (timeline->base > wanted)
        journal_swap(&timeline->journal, &checkpoints[--timeline->base].patch);
    while (timeline->base < wanted)
        journal_swap(&timeline->journal, &checkpoints[timeline->base++].patch);
    timeline->scene.now = checkpoints[wanted].state;
}

/* Runs to `step`, or to where the next checkpoint is due. */
static bool run_interval(struct timeline *timeline, uint64_t step, struct failure *failure)
{
    struct scene *const scene = &timeline->scene;
    const uint64_t due = step_of(timeline, timeline->base) + timeline->interval;
    const bool advanced = scene_advance(scene, MIN(step, due), failure);

    if (scene_is_over(scene)) {
        scene_show_path(scene);
        timeline->end_known = true;
    }
    timeline->furthest = MAX(timeline->furthest, scene->now.steps);

    const bool checkpoint_due = scene->now.steps == due || scene_is_over(scene);
    if (timeline->journal.incomplete || (checkpoint_due && !add_checkpoint(timeline))) {
        forget_history(timeline);
        return fail_memory(failure);
    }
    return advanced;
}

bool timeline_is_at(const struct timeline *timeline, uint64_t step)
{
    const uint64_t present = timeline->scene.now.steps;

    return present == MAX(step, step_of(timeline, 0)) ||
           (present < step && scene_is_over(&timeline->scene));
}

bool timeline_seek(struct timeline *timeline, uint64_t step, int64_t deadline,
                   struct failure *failure)
{
    restore_before(timeline, step);
    while (!timeline_is_at(timeline, step)) {
        if (!run_interval(timeline, step, failure))
            return false;
        if (deadline != NEVER && clock_now() >= deadline)
            break;
    }
    return true;
}
