#include "lessons/code_stop.h"

#include <inttypes.h>
#include <string.h>

#include "explain/explanation.h"

enum {
    STEPS_PER_LINE = 500 /* explaining a line takes about as long as this many steps */
};

/* The line of code that runs at a substep. */
struct running_line {
    int index; /* in the listing, or NO_LINE */
    struct substep substep;
};

static struct running_line running_line(const struct scene *scene, const struct listing *listing,
                                        int substep)
{
    const struct viewpoint viewpoint = {substep, .list = {.selected = NO_SELECTION}};
    struct explanation explanation;

    explanation_make(&explanation, scene, listing, &viewpoint);
    return (struct running_line){explanation.code.focus, explanation.substep};
}

static bool line_contains(const struct listing *listing, int index, const char *text)
{
    return index != NO_LINE && strstr(listing->lines[index].text, text) != NULL;
}

static bool listing_contains(const struct listing *listing, const char *text)
{
    for (int i = 0; i < listing->count; i++)
        if (line_contains(listing, i, text))
            return true;
    return false;
}

/* Leaves the run at the line's step, and its substep in `substep`. */
static bool find_line(struct dry_run *dry_run, const struct listing *listing, const char *text,
                      int *substep, struct failure *failure)
{
    const struct scene *const scene = &dry_run->runs[0]->scene;
    const uint64_t first_step = dry_run->step;

    if (!listing_contains(listing, text))
        return fail(failure, "no line of the %s for %s has '%.40s'",
                    language_name(listing->language), scene_algorithm(scene)->name, text);
    for (;; *substep = 0) {
        const int count = explanation_count_substeps(scene, listing);

        if (!dry_run_spend(dry_run, (uint64_t)count * STEPS_PER_LINE, failure))
            return false;
        for (; *substep < count; ++*substep)
            if (line_contains(listing, running_line(scene, listing, *substep).index, text))
                return true;
        if (scene_is_over(scene))
            return fail(failure, "the line with '%.40s' never runs after step %" PRIu64, text,
                        first_step);
        if (!dry_run_seek_all(dry_run, dry_run->step + 1, failure))
            return false;
    }
}

/*
 * A line is told by the same sentence in every language. Where a language lacks the line, the
 * caption stops on the step itself.
 */
static int same_substep(const struct scene *scene, const struct listing *listing,
                        const struct substep *wanted)
{
    int substep = explanation_count_substeps(scene, listing) - 1;

    while (substep > 0 &&
           strcmp(running_line(scene, listing, substep).substep.sentence, wanted->sentence) != 0)
        substep--;
    return substep;
}

bool code_stop_seek(struct dry_run *dry_run, const char *text, enum language language,
                    struct failure *failure)
{
    const struct scene *const scene = &dry_run->runs[0]->scene;
    int substep = dry_run->substeps[language] + 1;
    struct running_line line;
    struct listing listing;

    if (dry_run->count > 1)
        return fail(failure, "solvers side by side show no code, so there is no line to stop on");
    if (text[0] == '\0')
        return fail(failure, "say which line, by a part of its text: 'line return false'");
    if (!explanation_list_code(&listing, scene, language, failure))
        return false;

    const bool is_found = find_line(dry_run, &listing, text, &substep, failure);
    if (is_found)
        line = running_line(scene, &listing, substep);
    listing_free(&listing);
    for (enum language other = LANGUAGE_PSEUDOCODE; is_found && other <= LANGUAGE_JAVA; other++) {
        if (!explanation_list_code(&listing, scene, other, failure))
            return false;
        dry_run->substeps[other] = same_substep(scene, &listing, &line.substep);
        listing_free(&listing);
    }
    return is_found;
}
