/* Read recursive.c first: these are its functions, with what each option changes. */
#include "solvers/recursive_variants.h"

#include "engine/step.h"

HOT unsigned unmarked_ways(const struct scene *scene)
{
    const struct run_options *const options = &scene->plan->options;
    const cell_id here = scene->now.here;

    if (options->bug == BUG_NO_MARK)
        return ALL_WAYS;
    if (options->unmark)
        return scene_off_trail_ways(scene, here);
    /* A call on a goal returns before the line that marks, so it can be made again. */
    if (options->bug == BUG_IGNORE_RESULT)
        return scene_unmarked_ways(scene, here) | scene_goal_ways(scene, here);
    return scene_unmarked_ways(scene, here);
}

HOT unsigned ways_left(const struct scene *scene)
{
    return scene->now.untried & maze_ways(&scene->maze, scene->now.here) & unmarked_ways(scene);
}

unsigned recursive_ways_left(const struct scene *scene)
{
    return ways_left(scene);
}

HOT void call(struct scene *scene, cell_id cell, enum direction direction)
{
    const struct run_options *const options = &scene->plan->options;

    if (scene_state(scene, cell) == STATE_VISITED) /* only without marks */
        scene_repeat_trail(scene, cell, direction);
    else
        scene_extend_trail(scene, cell, direction);
    scene->now.untried = ALL_WAYS;

    if (recursive_stops_at(scene, cell)) {
        scene->now.goal = cell;
        scene->now.untried = 0;
        if (options->all)
            scene_count_solution(scene);
    } else if (options->bug == BUG_NO_MARK && scene_list_length(scene) >= OVERFLOW_DEPTH) {
        scene_finish(scene, OUTCOME_OVERFLOW);
    }
}

/* What it means when the first call returns false. */
HOT enum outcome outcome_of_false(const struct scene *scene)
{
    const enum bug bug = scene->plan->options.bug;

    if (scene->now.solutions > 0)
        return OUTCOME_SOLVED;
    /* Without marks, false comes only from a start that is walled in, and is true. */
    return bug == BUG_NONE || bug == BUG_NO_MARK ? OUTCOME_NO_PATH : OUTCOME_MISSED;
}

HOT void return_false(struct scene *scene)
{
    const list_entry callee = scene_shorten_trail(scene);

    if (scene_list_length(scene) > 0)
        scene_resume_caller(scene, callee);
    else
        scene_finish(scene, outcome_of_false(scene));
}

/* The caller does not look at the result. The goal has no ways left, so it is popped next. */
HOT void return_true_ignored(struct scene *scene)
{
    scene_emit(scene, EVENT_RETURN, scene->now.here, scene->now.heading);
    scene_set_on_path(scene, scene->now.here, true);
}

HOT void return_true(struct scene *scene)
{
    if (scene->plan->options.bug == BUG_IGNORE_RESULT && scene_list_length(scene) > 1) {
        return_true_ignored(scene);
        return;
    }
    scene_return_true(scene);
    if (scene_depth(scene) == 0)
        scene_finish(scene, OUTCOME_SOLVED);
}

HOT bool must_return_true(const struct scene *scene)
{
    const bool has_just_found_goal =
        scene->now.last.kind == EVENT_PUSH && scene->now.here == scene->now.goal;

    return scene->now.returned > 0 || (has_just_found_goal && !scene->plan->options.all);
}

HOT void try_neighbours(struct scene *scene)
{
    const unsigned ways = ways_left(scene);

    if (ways != 0) {
        const struct neighbour next = scene_first_neighbour(scene, ways);

        call(scene, next.cell, next.direction);
    } else {
        return_false(scene);
    }
}

/* --base-cases: every direction gets a call, and the call itself tests the base cases. */
HOT void call_next_neighbour(struct scene *scene)
{
    const unsigned usable = ways_left(scene);
    const struct neighbour next = scene_take_neighbour(scene);

    if (usable & way(next.direction))
        call(scene, next.cell, next.direction);
    else
        scene_push_rejected(scene, next.direction);
}

HOT void step(struct scene *scene)
{
    if (scene->now.steps == 0)
        call(scene, scene->maze.start, START_HEADING);
    else if (scene_has_rejected_call(scene))
        scene_pop_rejected(scene);
    else if (must_return_true(scene))
        return_true(scene);
    else if (scene->plan->options.base_cases && scene->now.untried != 0)
        call_next_neighbour(scene);
    else
        try_neighbours(scene);
}

void recursive_variant_advance(struct scene *scene)
{
    scene_run_hot_steps(scene, step);
}
