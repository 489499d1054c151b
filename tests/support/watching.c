#include "support/watching.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "engine/algorithm.h"
#include "support/runs.h"
#include "support/suite.h"

enum {
    LONGEST_SENTENCE = 156,
    CODE_LINES = 10,
    CODE_COLUMNS = 38,
    SEEKS = 40
};

static uint64_t mix(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

static bool has_line(const struct algorithm *algorithm, int label)
{
    for (const struct code_line *line = algorithm->code[LANGUAGE_PSEUDOCODE]; line->text != NULL;
         line++)
        if (line->label == label)
            return label != NO_LABEL;
    return false;
}

static void check_code(const struct run_options *options)
{
    struct listing listing;

    listing_make(&listing, options, LANGUAGE_PSEUDOCODE);
    for (int i = 0; i < listing.count; i++)
        if (i >= CODE_LINES || strlen(listing.lines[i].text) > CODE_COLUMNS)
            ck_abort_msg("\"%s\" does not fit the code pane", listing.lines[i].text);
}

static void check_narration(const struct scene *scene, const struct narration *narration)
{
    for (int i = 0; i < MAX(narration->count, 1); i++) {
        const struct substep *const substep = &narration->substeps[i];
        const size_t length = strlen(substep->sentence);

        if (narration->count == 0 || length == 0 || length > LONGEST_SENTENCE ||
            (scene->now.steps > 0 && !has_line(scene_algorithm(scene), substep->label)))
            ck_abort_msg("%s, step %d, label %d: \"%s\"", scene_algorithm(scene)->name,
                         (int)scene->now.steps, substep->label, substep->sentence);
    }
}

/* Of all that a watcher can see. */
static uint64_t fingerprint(const struct scene *scene)
{
    const struct run_state *const now = &scene->now;
    uint64_t hash = scene_digest(scene) ^ now->random.state;
    struct narration narration = {0};
    char text[SENTENCE_SIZE];

    narration_make(&narration, scene);
    check_narration(scene, &narration);
    for (int i = 0; i < narration.count; i++)
        hash = mix(hash, narration.substeps[i].sentence, strlen(narration.substeps[i].sentence));
    if (scene_size(scene) == 0)
        return hash;
    narration_describe_entry(scene, now->steps % scene_size(scene), narration.substeps, text,
                             sizeof text);
    return mix(hash, text, strlen(text));
}

static void step_once(struct timeline *timeline)
{
    const struct scene *const scene = &timeline->scene;
    const uint64_t step = scene->now.steps + 1;
    const uint32_t size = scene_size(scene);

    seek(timeline, step);
    const enum event_kind kind = scene->now.last.kind;
    if (scene->now.steps != step ||
        scene_size(scene) != size + (kind == EVENT_PUSH) - (kind == EVENT_POP))
        ck_abort_msg("%s: step %d is not one event", scene_algorithm(scene)->name, (int)step);
}

void assert_watchable(struct scene *scene)
{
    struct failure failure;
    struct timeline *const timeline = timeline_create(scene, &failure);
    struct random random = {1};
    uint64_t *seen = NULL;
    size_t count = 0, capacity = 0;

    if (timeline == NULL)
        abort();
    timeline->interval = 5;
    check_code(&timeline->scene.plan->options);
    for (;; step_once(timeline)) {
        seen = array_reserve(seen, &capacity, count + 1, sizeof *seen);
        if (seen == NULL)
            abort();
        seen[count++] = fingerprint(&timeline->scene);
        if (scene_is_over(&timeline->scene))
            break;
    }
    for (int i = 0; i <= SEEKS; i++) {
        const size_t step = i < SEEKS ? random_below(&random, (uint32_t)count) : count - 1;

        seek(timeline, step);
        if (fingerprint(&timeline->scene) != seen[step])
            ck_abort_msg("%s differs after a seek to step %zu",
                         scene_algorithm(&timeline->scene)->name, step);
    }
    free(seen);
    timeline_destroy(timeline);
}
