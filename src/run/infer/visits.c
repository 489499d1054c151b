#include "run/infer/visits.h"

#include "run/record/index_map.h"

enum {
    SAMPLE_VISITS = 40
};

/* The first push of a cell, or NO_STEP. With `push`, it becomes that if there was none. */
static uint32_t first_push(struct index_map *pushes, struct place place, uint32_t push,
                           struct candidate *candidate)
{
    uint32_t *const first = index_map_at(pushes, place_key(place));

    candidate->out_of_memory |= first == NULL;
    if (first == NULL)
        return NO_STEP;

    const uint32_t before = *first;

    *first = MIN(before, push);
    return before;
}

/* The last visit if it is beside the cell, else the earliest that is, else one at a corner. */
static uint32_t find_origin(struct index_map *pushes, struct place place, uint32_t last,
                            struct candidate *candidate)
{
    uint32_t side = NO_STEP, corner = NO_STEP;

    if (last == NO_STEP || places_share_side(candidate->steps[last].place, place))
        return last;
    for (enum direction way = NORTH; way <= WEST; way++) {
        const struct place beside = spot_step(place, way, 1);
        const uint32_t at_side = first_push(pushes, beside, NO_STEP, candidate);
        const uint32_t at_corner =
            first_push(pushes, spot_step(beside, turn_right(way), 1), NO_STEP, candidate);

        side = MIN(side, at_side);
        corner = MIN(corner, at_corner);
    }
    if (side != NO_STEP)
        return side;
    return corner != NO_STEP ? corner : last;
}

static void clear_steps(struct candidate *candidate, enum search_kind kind)
{
    candidate->kind = kind;
    candidate->step_count = 0;
    candidate->tally = (struct move_tally){0};
}

void visits_make_steps(const struct visit_list *list, struct candidate *candidate)
{
    struct index_map pushes = {0};
    uint32_t last = NO_STEP;

    clear_steps(candidate, SEARCH_LOOP);
    for (size_t i = 0; i < list->count && !candidate->out_of_memory; i++) {
        const struct loop_visit visit = list->visits[i];
        const uint32_t before =
            first_push(&pushes, visit.place, (uint32_t)candidate->step_count, candidate);

        /* A cell that is visited again keeps the way by which it was first reached. */
        const uint32_t from = before != NO_STEP
                                  ? candidate->steps[before].from
                                  : find_origin(&pushes, visit.place, last, candidate);

        last = candidate_push(candidate, visit.event, list->call, from, visit.place);
        candidate_pop(candidate, visit.event, list->call, last);
    }
    index_map_free(&pushes);
}

/*
 * Reads the visits as a path that grows and shrinks at its end. False if one is neither a move
 * forwards nor a retreat along the path, or if there is no retreat.
 */
static bool make_backtracking(const struct visit_list *list, struct candidate *candidate)
{
    uint32_t top = NO_STEP;
    bool has_retreated = false;

    clear_steps(candidate, SEARCH_STACK);
    for (size_t i = 0; i < list->count && !candidate->out_of_memory; i++) {
        const struct loop_visit visit = list->visits[i];
        const uint32_t below = top != NO_STEP ? candidate->steps[top].from : NO_STEP;

        if (below != NO_STEP && same_place(candidate->steps[below].place, visit.place)) {
            candidate_pop(candidate, visit.event, list->call, top);
            top = below;
            has_retreated = true;
        } else if (top == NO_STEP || places_touch(candidate->steps[top].place, visit.place)) {
            top = candidate_push(candidate, visit.event, list->call, top, visit.place);
        } else {
            return false;
        }
    }
    return has_retreated;
}

/* Of the shapes that account for nearly every visit, the one that stores the fewest other cells. */
static const struct store_shape *choose_shape(const struct visit_list *sample,
                                              const struct shape_list *shapes, bool *out_of_memory)
{
    const struct store_shape *best = NULL;
    struct frontier_log log = {0};
    struct candidate trial = {0};
    size_t least = SIZE_MAX;

    for (int i = 0; i < shapes->count; i++) {
        stores_read_log(sample, &shapes->shapes[i], false, &log);
        if (!frontier_make_steps(&trial, &log) || trial.unseen_pushes > sample->count / 8)
            continue;

        const size_t cost = trial.step_count + SAMPLE_VISITS * trial.unseen_pushes;

        if (cost < least) {
            least = cost;
            best = &shapes->shapes[i];
        }
    }
    *out_of_memory |= trial.out_of_memory;
    candidate_free(&trial);
    frontier_log_free(&log);
    return best;
}

static bool make_frontier(const struct visit_list *list, const struct store_shape *shape,
                          struct candidate *candidate)
{
    struct frontier_log log = {0};
    bool is_made = false;

    for (int once = 0; once < 2 && (!is_made || candidate->kind == SEARCH_PRIORITY); once++) {
        stores_read_log(list, shape, once, &log);
        is_made = frontier_make_steps(candidate, &log);
    }
    frontier_log_free(&log);
    return is_made && candidate->unseen_pushes <= list->count / 8;
}

static void name_frontier(const struct visit_list *list, const struct store_shape *shape,
                          struct candidate *candidate)
{
    if (shape->objects[0] != NO_INDEX)
        access_name_object(list->recording, list->call, list->visits[0].end,
                           value_of_object(shape->objects[0]), candidate->frontier,
                           sizeof candidate->frontier);
}

void visits_make_search(const struct visit_list *list, struct candidate *candidate)
{
    struct visit_list sample = *list;
    struct shape_list shapes;

    sample.count = MIN(list->count, SAMPLE_VISITS);
    stores_list_shapes(&sample, &shapes);
    if (make_backtracking(list, candidate)) {
        for (int i = 0; i < shapes.count && !candidate->visits_on_push; i++)
            if (3 * stores_count_visits(&sample, &shapes.shapes[i]) >= sample.count) {
                candidate->visits_on_push = true;
                name_frontier(list, &shapes.shapes[i], candidate);
            }
        if (!candidate->visits_on_push)
            visits_make_steps(list, candidate);
        return;
    }

    const struct store_shape *const shape =
        list->count > 0 ? choose_shape(&sample, &shapes, &candidate->out_of_memory) : NULL;

    if (shape != NULL && make_frontier(list, shape, candidate))
        name_frontier(list, shape, candidate);
    else
        visits_make_steps(list, candidate);
}
