#include "support/watching.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "explain/explanation.h"
#include "support/runs.h"
#include "support/suite.h"

enum {
    LONGEST_SENTENCE = 156,
    CODE_LINES = 10,
    CODE_COLUMNS = 38,
    LIST_ROWS = 7,
    SEEKS = 40
};

static uint64_t mix(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * UINT64_C(0x100000001b3);
    return hash;
}

static void check_code(const struct listing *listing, const struct run_options *options)
{
    for (int i = 0; i < listing->count; i++)
        if (i >= CODE_LINES + options->base_cases || strlen(listing->lines[i].text) > CODE_COLUMNS)
            ck_abort_msg("\"%s\" does not fit the code pane", listing->lines[i].text);
}

static void check_substep(const struct scene *scene, const struct explanation *explanation)
{
    const struct substep *const substep = &explanation->substep;
    const size_t length = strlen(substep->sentence);

    if (length == 0 || length > LONGEST_SENTENCE ||
        (scene->now.steps > 0 && explanation->code.focus == NO_LINE))
        ck_abort_msg("%s, step %d, label %d: \"%s\"", scene_algorithm(scene)->name,
                     (int)scene->now.steps, substep->label, substep->sentence);
}

static uint64_t mix_text(uint64_t hash, const char *text)
{
    return mix(hash, text, strlen(text));
}

/* Of all that a watcher can see. */
static uint64_t fingerprint(const struct scene *scene, const struct listing *listing)
{
    static struct explanation explanation;
    const int substeps = explanation_count_substeps(scene, listing);
    uint64_t hash = scene_digest(scene) ^ scene->now.random.state;

    for (int i = 0; i < substeps; i++) {
        const struct viewpoint viewpoint = {
            i, .list = {i == 0 ? LIST_ROWS : 0, CODE_COLUMNS, NO_SELECTION}};

        explanation_make(&explanation, scene, listing, &viewpoint);
        check_substep(scene, &explanation);
        hash = mix_text(hash, explanation.substep.sentence);
        for (int line = 0; line < explanation.list.count; line++)
            hash = mix_text(hash, explanation.list.lines[line].text);
    }
    for (cell_id cell = 0; cell < maze_bytes(&scene->maze); cell++)
        hash = mix(hash, &(uint8_t){scene_role(scene, cell)}, 1);
    return hash;
}

static void step_once(struct timeline *timeline)
{
    const struct scene *const scene = &timeline->scene;
    const uint64_t step = scene->now.steps + 1;
    const uint32_t size = scene_list_length(scene);

    seek(timeline, step);
    const enum event_kind kind = scene->now.last.kind;
    if (scene->now.steps != step ||
        scene_list_length(scene) != size + (kind == EVENT_PUSH) - (kind == EVENT_POP))
        ck_abort_msg("%s: step %d is not one event", scene_algorithm(scene)->name, (int)step);
}

void assert_watchable(struct scene *scene)
{
    struct failure failure;
    struct timeline *const timeline = timeline_create(scene, &failure);
    struct random random = {1};
    uint64_t *seen = NULL;
    size_t count = 0, capacity = 0;
    struct listing listing;

    if (timeline == NULL ||
        !explanation_list_code(&listing, &timeline->scene, LANGUAGE_PSEUDOCODE, &failure))
        abort();
    timeline->interval = 5;
    check_code(&listing, &timeline->scene.plan->options);
    for (;; step_once(timeline)) {
        seen = array_reserve(seen, &capacity, count + 1, sizeof *seen);
        if (seen == NULL)
            abort();
        seen[count++] = fingerprint(&timeline->scene, &listing);
        if (scene_is_over(&timeline->scene))
            break;
    }
    for (int i = 0; i <= SEEKS; i++) {
        const size_t step = i < SEEKS ? random_below(&random, (uint32_t)count) : count - 1;

        seek(timeline, step);
        if (fingerprint(&timeline->scene, &listing) != seen[step])
            ck_abort_msg("%s differs after a seek to step %zu",
                         scene_algorithm(&timeline->scene)->name, step);
    }
    free(seen);
    listing_free(&listing);
    timeline_destroy(timeline);
}
