#include "generators/room_lattice.h"

uint32_t rooms_count(const struct maze *maze)
{
    uint32_t count = 0;

    for (int row = 0; row < rooms_down(maze); row++)
        for (int col = 0; col < rooms_across(maze); col++)
            count += maze_is_open(maze, rooms_cell(maze, row, col));
    return count;
}
