#include "run/infer/coordinate_changes.h"

enum {
    CONVINCING_SCORE = 100
};

enum direction place_direction(struct place from, struct place to)
{
    if (from.row != to.row)
        return to.row < from.row ? NORTH : SOUTH;
    return to.col < from.col ? WEST : EAST;
}

void move_tally_add(struct move_tally *tally, struct place from, struct place to)
{
    if (same_place(from, to))
        return;
    tally->count++;
    tally->near_count += places_touch(from, to);
    tally->side_count += places_share_side(from, to);
    if (places_share_side(from, to))
        tally->ways |= way(place_direction(from, to));
    else if (places_touch(from, to))
        tally->diagonals |= 1U << (2 * (to.row > from.row) + (to.col > from.col));
}

bool move_tally_is_convincing(const struct move_tally *tally)
{
    const bool is_vertical = (tally->ways & (way(NORTH) | way(SOUTH))) != 0;
    const bool is_horizontal = (tally->ways & (way(EAST) | way(WEST))) != 0;

    /* The rest may be a first call that finds the start, or jumps through portals. */
    return is_vertical && is_horizontal && tally->near_count >= tally->count - tally->count / 8;
}

int move_tally_score(const struct move_tally *tally)
{
    const int variety = 3 * ways_count(tally->ways) + ways_count(tally->diagonals);

    if (move_tally_is_convincing(tally))
        return CONVINCING_SCORE * (1 + (tally->near_count == tally->count)) + variety;
    return tally->near_count == tally->count ? variety : 0;
}
