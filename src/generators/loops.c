#include "generators/loops.h"

#include "generators/carve.h"

/* The walls between a dead end and the rooms next to it; none if this room is not a dead end. */
HOT unsigned dead_end_walls(const struct maze *maze, cell_id room)
{
    if (!maze_is_open(maze, room))
        return 0;

    const unsigned open = maze_ways(maze, room);
    return ways_count(open) == 1 ? rooms_ways(maze, room) & ~open : 0;
}

void loops_count_dead_ends(struct loops *loops, const struct maze *maze)
{
    uint64_t count = 0;

    if (loops->percent == 0)
        return;
    for (int row = 0; row < rooms_down(maze); row++)
        for (int col = 0; col < rooms_across(maze); col++)
            count += dead_end_walls(maze, rooms_cell(maze, row, col)) != 0;
    loops->ahead = (uint32_t)count;
    /* Rounded up, so that a small maze that asks for loops gets one. */
    loops->wanted = (uint32_t)((count * loops->percent + 99) / 100);
}

/* Selection sampling: taking each with the chance wanted / ahead takes exactly `wanted` of them. */
HOT cell_id choose_dead_end(struct loops *loops, struct scene *scene)
{
    for (;;) {
        const cell_id room = rooms_numbered(&scene->maze, loops->next_room++);

        if (dead_end_walls(&scene->maze, room) != 0 &&
            random_below(&scene->now.random, loops->ahead--) < loops->wanted)
            return room;
    }
}

void loops_open_dead_end(struct loops *loops, struct scene *scene)
{
    const struct maze *const maze = &scene->maze;
    const cell_id room = choose_dead_end(loops, scene);
    const unsigned walls = dead_end_walls(maze, room);
    unsigned to_passages = 0;
    enum direction side;

    for (side = NORTH; side <= WEST; side++)
        if ((walls & way(side)) && dead_end_walls(maze, rooms_next(maze, room, side)) == 0)
            to_passages |= way(side);

    /* Opening into another dead end is the last resort, as it uses up two of them for one loop. */
    if (to_passages != 0) {
        side = random_way(scene, to_passages);
        loops->wanted--;
    } else {
        side = random_way(scene, walls);
        loops->wanted -= MIN(loops->wanted, 2);
        if (side == EAST || side == SOUTH)
            loops->ahead--;
    }
    set_wall(scene, room, side, false);
    scene_move_to_entry(scene, entry_make(room, side));
    scene_emit(scene, EVENT_OWN, room, side);
}
