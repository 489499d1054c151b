#include "run/infer/footprint.h"

#include "base/array.h"
#include "run/record/index_map.h"

/* Finds a cell, or adds it. NULL for lack of memory. */
static struct footprint_cell *cell_at(struct footprint *footprint, struct index_map *indexes,
                                      struct place place)
{
    uint32_t *const index = index_map_at(indexes, place_key(place));

    if (index == NULL)
        return NULL;
    if (*index == NO_INDEX) {
        struct footprint_cell *const cells = array_reserve(footprint->cells, &footprint->capacity,
                                                           footprint->count + 1, sizeof *cells);

        if (cells == NULL)
            return NULL;
        footprint->cells = cells;
        *index = (uint32_t)footprint->count++;
        cells[*index] = (struct footprint_cell){place, FOOTPRINT_BESIDE, 0};
    }
    return &footprint->cells[*index];
}

static bool add_push(struct footprint *footprint, struct index_map *indexes,
                     const struct search_step *steps, size_t push)
{
    const struct search_step *const step = &steps[push];
    struct footprint_cell *cell = cell_at(footprint, indexes, step->place);

    if (cell == NULL)
        return false;
    cell->role = MAX(cell->role, FOOTPRINT_PUSHED);
    if (step->from == NO_STEP)
        return true;
    cell = cell_at(footprint, indexes, steps[step->from].place);
    if (cell == NULL)
        return false;
    footprint->expanded_count += cell->role != FOOTPRINT_EXPANDED;
    cell->role = FOOTPRINT_EXPANDED;
    if (!places_share_side(cell->place, step->place))
        return true;

    const unsigned move = way(place_direction(cell->place, step->place));

    cell->ways |= move;
    if (step->outcome == OUTCOME_WENT_ON)
        footprint->expanded_ways |= move;
    return true;
}

bool footprint_make(struct footprint *footprint, const struct candidate *candidate)
{
    struct index_map indexes = {0};
    bool is_whole = true;

    *footprint = (struct footprint){0};
    for (size_t i = 0; i < candidate->step_count && is_whole; i++)
        if (candidate->steps[i].action == SEARCH_PUSH)
            is_whole = add_push(footprint, &indexes, candidate->steps, i);
    footprint->pushed_count = footprint->count;
    for (size_t i = 0; i < footprint->pushed_count && is_whole; i++) {
        const struct footprint_cell cell = footprint->cells[i];

        for (enum direction side = NORTH; side <= WEST && is_whole; side++)
            if (cell.role == FOOTPRINT_EXPANDED && !(cell.ways & way(side)))
                is_whole = cell_at(footprint, &indexes, spot_step(cell.place, side, 1)) != NULL;
    }
    index_map_free(&indexes);
    return is_whole;
}

void footprint_free(struct footprint *footprint)
{
    free(footprint->cells);
    *footprint = (struct footprint){0};
}

struct box footprint_box(const struct footprint *footprint, struct cell_mapping mapping)
{
    const struct place start = mapping_place(mapping, footprint->cells[0].place);
    struct box box = {start.row, start.col, start.row, start.col};

    for (size_t i = 1; i < footprint->pushed_count; i++) {
        const struct place place = mapping_place(mapping, footprint->cells[i].place);

        if (footprint->cells[i].role == FOOTPRINT_EXPANDED)
            box = (struct box){MIN(box.top, place.row), MIN(box.left, place.col),
                               MAX(box.bottom, place.row), MAX(box.right, place.col)};
    }
    return box;
}
