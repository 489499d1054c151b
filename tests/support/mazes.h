/* Mazes for tests. Each is the caller's to free. */
#ifndef MAZEWALK_TESTS_MAZES_H
#define MAZEWALK_TESTS_MAZES_H

#include "maze/maze.h"

/* The 6x7 maze whose answers the manual gives: from 1,0 to 4,6 by ESEEESSEE. */
extern const char known_maze_text[];

/* Reads text in any format, which must be a maze. */
struct maze maze_from_text(const char *text);

/* No walls; from the top left corner to the bottom right. */
struct maze empty_room(enum maze_style style, int rows, int cols);

/*
 * Scattered walls in either style, up to 24 cells a side: tall, wide or one cell across, with
 * loops, with several goals, unsolvable, or with the start on a goal, as the seed has it.
 */
struct maze random_maze(uint64_t seed);

/* The same, but every fourth has a goal at each way out. */
struct maze varied_maze(uint64_t seed);

/* The fewest moves to a goal, or -1, found without the engine. */
int shortest_moves(const struct maze *maze);

#endif
