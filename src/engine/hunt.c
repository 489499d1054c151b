#include "engine/hunt.h"

#include "base/clock.h"
#include "engine/algorithm.h"

enum {
    FIRST_WINDOW = 256,
    STEPS_BETWEEN_CLOCKS = 1024
};

static bool is_backtrack(const struct scene *scene, const struct moment *before)
{
    const struct event *const event = &scene->now.last;

    if (event->kind != EVENT_POP)
        return false;
    if (algorithm_has_trail(scene_algorithm(scene)))
        return before->last.kind != EVENT_POP;
    return event->cell != scene->maze.start &&
           scene_next(scene, before->here, event->direction) != event->cell;
}

/* Whether the step from `before` to the scene is one. */
static bool is_landmark(const struct hunt *hunt, const struct scene *scene,
                        const struct moment *before)
{
    const cell_id here = scene->now.here;
    const bool has_moved = here != before->here || before->steps == 0;

    switch (hunt->landmark) {
    case LANDMARK_JUNCTION:
        return has_moved && ways_count(maze_ways(&scene->maze, here)) > 2;
    case LANDMARK_BACKTRACK:
        return is_backtrack(scene, before);
    case LANDMARK_SOLUTION:
        return scene->now.solutions > before->solutions;
    case LANDMARK_POP:
        return scene->now.last.kind == EVENT_POP;
    case LANDMARK_DEPTH:
        return scene_depth(scene) <= hunt->value;
    default:
        return has_moved && here == hunt->value;
    }
}

static void look_before(struct hunt *hunt, uint64_t step, uint64_t window)
{
    hunt->to = step;
    hunt->window = window;
    hunt->from = step - MIN(step, window);
    hunt->done = step == 0;
}

struct hunt hunt_begin(const struct timeline *timeline, enum landmark landmark, uint32_t value,
                       bool backward)
{
    const uint64_t present = timeline->scene.now.steps;
    struct hunt hunt = {landmark, value, backward, .from = present, .to = UINT64_MAX};

    if (backward)
        look_before(&hunt, MAX(present, 1) - 1, FIRST_WINDOW);
    return hunt;
}

/* A step changes the depth by one at most, so a shallow depth cannot come any sooner. */
static uint64_t safe_stride(const struct hunt *hunt, const struct scene *scene)
{
    const bool is_deep = hunt->landmark == LANDMARK_DEPTH && scene_depth(scene) > hunt->value;

    return is_deep ? MIN(scene_depth(scene) - hunt->value, STEPS_BETWEEN_CLOCKS) : 1;
}

bool hunt_continue(struct hunt *hunt, struct timeline *timeline, int64_t deadline,
                   struct failure *failure)
{
    const struct scene *const scene = &timeline->scene;

    for (uint64_t work = 0; !hunt->done;) {
        if (!timeline_seek(timeline, hunt->from, deadline, failure))
            return false;
        if (!timeline_is_at(timeline, hunt->from))
            return true;

        const struct moment before = scene->now;
        const uint64_t stride = safe_stride(hunt, scene);
        if (!timeline_seek(timeline, hunt->from += stride, NEVER, failure))
            return false;

        const bool is_hit = is_landmark(hunt, scene, &before);
        if (is_hit || (scene_is_over(scene) && !hunt->backward))
            hunt->found = scene->now.steps;
        hunt->done = hunt->backward ? hunt->from == hunt->to && hunt->found != 0
                                    : is_hit || scene_is_over(scene);
        if (!hunt->done && hunt->from == hunt->to)
            look_before(hunt, hunt->to - MIN(hunt->to, hunt->window), 2 * hunt->window);
        if ((work += stride) >= STEPS_BETWEEN_CLOCKS) {
            work = 0;
            if (clock_now() >= deadline)
                break;
        }
    }
    return true;
}
