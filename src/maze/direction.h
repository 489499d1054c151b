/* The four directions, and sets of them. */
#ifndef MAZEWALK_MAZE_DIRECTION_H
#define MAZEWALK_MAZE_DIRECTION_H

enum direction {
    NORTH,
    EAST,
    SOUTH,
    WEST
};

enum {
    DIRECTIONS = 4,
    ALL_WAYS = 0xf /* "ways" are a set of directions, a bit each */
};

static inline unsigned way(enum direction direction)
{
    return 1U << direction;
}

static inline int ways_count(unsigned ways)
{
    static const unsigned char counts[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return counts[ways];
}

/* The first of a set that is not empty, clockwise from north. */
static inline enum direction ways_first(unsigned ways)
{
    return (enum direction)__builtin_ctz(ways);
}

/* The nth of a set, clockwise from north and counting from 0. */
static inline enum direction ways_nth(unsigned ways, unsigned n)
{
    static const unsigned char members[ALL_WAYS + 1][DIRECTIONS] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};

    return members[ways][n];
}

static inline enum direction turn_right(enum direction direction)
{
    return (direction + 1U) % DIRECTIONS;
}

static inline enum direction opposite(enum direction direction)
{
    return direction ^ 2U;
}

static inline int direction_rows(enum direction direction)
{
    return (direction == SOUTH) - (direction == NORTH);
}

static inline int direction_cols(enum direction direction)
{
    return (direction == EAST) - (direction == WEST);
}

static inline char direction_letter(enum direction direction)
{
    return "NESW"[direction];
}

static inline const char *direction_name(enum direction direction)
{
    static const char *const names[] = {"north", "east", "south", "west"};
    return names[direction];
}

#endif
