#include "engine/queue.h"

/* The ways from a cell that stores these walls, if each of its neighbours has this byte. */
static unsigned open_unmarked_ways(enum maze_style style, unsigned walls, uint8_t neighbour)
{
    const uint8_t own = (uint8_t)(walls * CELL_WALL_EAST);
    uint8_t cells[] = {0, neighbour, 0, neighbour, own, neighbour, 0, neighbour, 0};
    const struct maze three_by_three = {.style = style, .stride = 3, .cells = cells};

    if (neighbour >> MARK_STATE_SHIFT != STATE_UNSEEN)
        return 0;
    return maze_ways(&three_by_three, COUNT_OF(cells) / 2);
}

static uint32_t neighbour_word(uint8_t byte, enum direction side, bool is_pushed)
{
    if (!is_pushed)
        return byte;
    return way(side) << NEIGHBOUR_WAYS_SHIFT | 1U << NEIGHBOUR_COUNT_SHIFT |
           mark_make(STATE_WAITING, side) | (byte & CELL_MAZE_BITS);
}

static void tabulate_entries(list_entry *entries, const struct plan *plan, unsigned ways,
                             enum direction heading)
{
    for (int rank = 0; rank < DIRECTIONS; rank++) {
        const enum direction direction = plan->order.sequence[heading][rank];

        if (ways & way(direction))
            *entries++ = entry_make((cell_id)plan->offsets[direction], direction);
    }
}

bool queue_build_tables(struct scene *scene, struct failure *failure)
{
    struct queue_tables *const tables = scene_allocate_own(scene, sizeof *tables);

    if (tables == NULL)
        return fail_memory(failure);
    for (unsigned walls = 0; walls < WALL_SETS; walls++)
        for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
            const unsigned ways = open_unmarked_ways(scene->maze.style, walls, (uint8_t)byte);

            for (enum direction side = NORTH; side <= WEST; side++)
                tables->neighbours[walls][side][byte] =
                    neighbour_word((uint8_t)byte, side, ways & way(side));
        }
    for (unsigned ways = 0; ways <= ALL_WAYS; ways++)
        for (enum direction heading = NORTH; heading <= WEST; heading++)
            tabulate_entries(tables->entry_offsets[ways][heading], scene->plan, ways, heading);
    return true;
}
