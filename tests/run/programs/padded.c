/* Recursion in a corner of a large array that is never initialised. */
#include <stdio.h>

static int walk(char map[40][50], int y, int x)
{
    if (map[y][x] == 'G')
        return 1;
    if (map[y][x] == '#' || map[y][x] == '+')
        return 0;
    map[y][x] = '+';
    if (walk(map, y + 1, x) || walk(map, y - 1, x))
        return 1;
    if (walk(map, y, x + 1))
        return 1;
    return walk(map, y, x - 1);
}

int main(void)
{
    char map[40][50];
    int rows = 0;

    while (fgets(map[rows], sizeof map[rows], stdin) != NULL)
        rows++;
    puts(walk(map, 1, 1) ? "solved" : "no path");
    return 0;
}
