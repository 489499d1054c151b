#include "explain/comparison.h"

#include <inttypes.h>
#include <stdio.h>

const char *comparison_heading(enum comparison_column column)
{
    static const char *const headings[COMPARISON_COLUMNS] = {"visited", "path", "peak", "steps"};
    return headings[column];
}

/* -1 where there is none. */
static int64_t value_of(const struct scene *scene, enum comparison_column column)
{
    const int64_t values[COMPARISON_COLUMNS] = {(int64_t)scene->now.visited, scene_moves(scene),
                                                scene->now.peak, (int64_t)scene->now.steps};
    return values[column];
}

struct comparison_figure comparison_figure(const struct scene *const *scenes, int count, int run,
                                           enum comparison_column column)
{
    const int64_t value = value_of(scenes[run], column);
    struct comparison_figure figure = {"-", false};
    bool is_least = scene_moves(scenes[run]) >= 0, has_worse = false;

    for (int other = 0; other < count; other++) {
        is_least &= scene_moves(scenes[other]) < 0 || value_of(scenes[other], column) >= value;
        has_worse |= value_of(scenes[other], column) > value;
    }
    figure.is_best = is_least && has_worse;
    if (value >= 0)
        snprintf(figure.text, sizeof figure.text, "%" PRId64, value);
    else if (scenes[run]->now.solutions > 0)
        snprintf(figure.text, sizeof figure.text, "%" PRIu64 " ways", scenes[run]->now.solutions);
    return figure;
}
