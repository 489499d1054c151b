#include "generators/chamber.h"

#include "generators/build.h"

/* The room at `line` along `axis`, and at `place` along the other. */
HOT cell_id room_at(const struct maze *maze, unsigned axis, uint32_t line, uint32_t place)
{
    return axis == DOWN ? rooms_cell(maze, (int)line, (int)place)
                        : rooms_cell(maze, (int)place, (int)line);
}

HOT enum direction forward(unsigned axis)
{
    return axis == DOWN ? SOUTH : EAST;
}

HOT bool has_neighbour(const struct maze *maze, cell_id room, enum direction side)
{
    return maze_is_open(maze, room) && maze_is_open(maze, rooms_next(maze, room, side));
}

/* In a block maze, the cells south-east of a room at which four walls would meet. */
HOT void set_post(struct scene *scene, cell_id room, enum cell_kind kind)
{
    const struct maze *const maze = &scene->maze;

    for (int down = rooms_distance(maze, room, SOUTH) - 1; down > 0; down--)
        for (int across = rooms_distance(maze, room, EAST) - 1; across > 0; across--)
            build_set_kind(scene, room + (cell_id)(down * maze->stride + across), kind);
}

void chamber_clear_all(struct scene *scene)
{
    const struct maze *const maze = &scene->maze;

    for (int row = 0; row < rooms_down(maze); row++)
        for (int col = 0; col < rooms_across(maze); col++) {
            const cell_id room = rooms_cell(maze, row, col);
            const bool east = has_neighbour(maze, room, EAST);
            const bool south = has_neighbour(maze, room, SOUTH);

            if (east)
                build_set_wall(scene, room, EAST, false);
            if (south)
                build_set_wall(scene, room, SOUTH, false);
            if (east && south && has_neighbour(maze, rooms_next(maze, room, EAST), SOUTH))
                set_post(scene, room, CELL_FLOOR);
        }
}

static bool line_is_outside(const struct chamber *chamber, const struct maze *maze, unsigned axis,
                            uint32_t line)
{
    for (uint32_t place = chamber->low[!axis]; place < chamber->high[!axis]; place++)
        if (maze_is_open(maze, room_at(maze, axis, line, place)))
            return false;
    return true;
}

void chamber_trim(struct chamber *chamber, const struct maze *maze)
{
    for (unsigned axis = DOWN; axis <= ACROSS; axis++) {
        while (line_is_outside(chamber, maze, axis, chamber->low[axis]))
            chamber->low[axis]++;
        while (line_is_outside(chamber, maze, axis, chamber->high[axis] - 1))
            chamber->high[axis]--;
    }
}

void chamber_cut(const struct chamber *chamber, struct scene *scene, unsigned axis, uint32_t cut)
{
    const struct maze *const maze = &scene->maze;
    const enum direction side = forward(axis);
    const uint32_t first = chamber->low[!axis], end = chamber->high[!axis];
    uint32_t walls = 0;

    scene_stand_on(scene, entry_make(room_at(maze, axis, cut - 1, first), side));
    for (uint32_t place = first; place < end; place++) {
        const cell_id room = room_at(maze, axis, cut - 1, place);

        if (!has_neighbour(maze, room, side))
            continue;
        build_set_wall(scene, room, side, true);
        if (place + 1 < end)
            set_post(scene, room, CELL_ROCK);
        if (random_below(&scene->now.random, ++walls) == 0) /* leaves each as likely as another */
            scene->now.here = room;
    }
    if (walls > 0)
        build_open(scene, scene->now.here, side, STATE_CLOSED);
}

void chamber_mark_finished(const struct chamber *chamber, struct scene *scene)
{
    const struct maze *const maze = &scene->maze;
    const unsigned axis = chamber_size(chamber, DOWN) > 1 ? DOWN : ACROSS;

    for (uint32_t line = chamber->low[axis]; line < chamber->high[axis]; line++) {
        const cell_id room = room_at(maze, axis, line, chamber->low[!axis]);

        if (!maze_is_open(maze, room))
            continue;
        scene->now.visited++;
        scene_set_state(scene, room, STATE_CLOSED);
        if (maze_can_move(maze, room, opposite(forward(axis))))
            build_mark_door(scene, room, forward(axis), STATE_CLOSED);
    }
}
