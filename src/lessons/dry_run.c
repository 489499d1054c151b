#include "lessons/dry_run.h"

#include <strings.h>

#include "base/text.h"
#include "explain/code.h"

enum {
    MOST_STEPS = 10000000, /* of a whole lesson, so that it opens at once */
    SETUP_STEPS = 1000     /* what setting up a run counts as, at the least */
};

void dry_run_end(struct dry_run *dry_run)
{
    while (dry_run->count > 0)
        scene_close(&dry_run->scenes[--dry_run->count]);
    *dry_run = (struct dry_run){.spent = dry_run->spent + MAX(dry_run->step, SETUP_STEPS)};
}

bool dry_run_begin(struct dry_run *dry_run, const struct maze *maze,
                   const struct lesson_setup *setup, struct failure *failure)
{
    dry_run_end(dry_run);
    for (int i = 0; i < setup->run_count; i++, dry_run->count++)
        if (!scene_open(&dry_run->scenes[i], maze, &setup->runs[i], failure))
            return false;
    return true;
}

struct scene *dry_run_find(struct dry_run *dry_run, const char *name, struct failure *failure)
{
    uint64_t number = 1;

    for (int i = 0; i < dry_run->count; i++)
        if (strcasecmp(name, scene_algorithm(&dry_run->scenes[i])->name) == 0)
            return &dry_run->scenes[i];
    if (name[0] == '\0' || (text_to_number(name, (uint64_t)dry_run->count, &number) && number > 0))
        return &dry_run->scenes[number - 1];
    failure_set(failure, 0, 0, "'%.40s' is not one of the solvers that run here", name);
    return NULL;
}

bool dry_run_advance_one(struct dry_run *dry_run, struct scene *scene, uint64_t step,
                         struct failure *failure)
{
    const uint64_t most = MOST_STEPS - MIN(dry_run->spent, MOST_STEPS);

    if (!scene_advance(scene, MIN(step, most), failure))
        return false;
    return step <= most || scene_is_over(scene) ||
           fail(failure, "this moment does not come within a lesson's limit of %d steps",
                MOST_STEPS);
}

bool dry_run_advance_all(struct dry_run *dry_run, uint64_t step, struct failure *failure)
{
    dry_run->line_label = NO_LABEL;
    for (int i = 0; i < dry_run->count; i++) {
        if (!dry_run_advance_one(dry_run, &dry_run->scenes[i], step, failure))
            return false;
        dry_run->step = MAX(dry_run->step, dry_run->scenes[i].now.steps);
    }
    return true;
}
