/* How a generator's step opens and closes the walls between rooms, and looks at its neighbours. */
#ifndef MAZEWALK_GENERATORS_CARVE_H
#define MAZEWALK_GENERATORS_CARVE_H

#include "engine/step.h"
#include "generators/room_lattice.h"

/* A generator's scene is opened in place, so the low half of each mark is the maze's own cell. */
HOT void set_kind(struct scene *scene, cell_id cell, enum cell_kind kind)
{
    scene_write_byte(scene, cell, (scene->marks[cell] & ~(unsigned)CELL_KIND) | kind);
}

/* Puts up or takes down the wall between a room and the next. */
HOT void set_wall(struct scene *scene, cell_id room, enum direction side, bool present)
{
    if (scene->maze.style == STYLE_THIN) {
        const cell_id owner = maze_wall_owner(&scene->maze, room, side);
        const unsigned bit = maze_wall_bit(side);

        if (present)
            scene_write_byte(scene, owner, scene->marks[owner] | bit);
        else
            scene_write_byte(scene, owner, scene->marks[owner] & ~bit);
        return;
    }
    for (int doors = rooms_distance(&scene->maze, room, side) - 1; doors > 0; doors--) {
        room = scene_next(scene, room, side);
        set_kind(scene, room, present ? CELL_ROCK : CELL_FLOOR);
    }
}

/* In a block maze, marks the door cells between a room and the one that it was entered from. */
HOT void mark_door(struct scene *scene, cell_id room, enum direction heading, enum cell_state state)
{
    const enum direction back = opposite(heading);

    for (int doors = rooms_distance(&scene->maze, room, back) - 1; doors > 0; doors--) {
        room = scene_next(scene, room, back);
        scene_mark(scene, room, state, heading);
    }
}

/* Opens a wall, and marks the way through it. */
HOT void open_wall(struct scene *scene, cell_id room, enum direction side, enum cell_state state)
{
    set_wall(scene, room, side, false);
    mark_door(scene, room, opposite(side), state);
}

/* The sides on which the next room is in this state. */
HOT unsigned ways_to_rooms(const struct scene *scene, cell_id room, enum cell_state state)
{
    /* Four rooms at once: the two low bits of each byte are 0 where the state is the same. */
    const uint32_t states = rooms_bytes(&scene->maze, room) >> MARK_STATE_SHIFT;
    const uint32_t differ = states ^ (state * 0x01010101U);

    return rooms_ways(&scene->maze, room) & ways_from_bytes(~(differ | differ >> 1));
}

/* A random direction from a set that is not empty. */
HOT enum direction random_way(struct scene *scene, unsigned ways)
{
    return ways_nth(ways, random_below(&scene->now.random, (uint32_t)ways_count(ways)));
}

#endif
