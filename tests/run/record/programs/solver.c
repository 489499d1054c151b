/* Prints the length of a path through a grid file, found by recursion. */
#include <stdio.h>
#include <string.h>

static char maze[64][64];

static int solve(int row, int col)
{
    static const int moves[4][2] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    if (maze[row][col] == 'G')
        return 1;
    if (maze[row][col] == '#' || maze[row][col] == '+')
        return 0;
    maze[row][col] = '+';
    for (int i = 0; i < 4; i++) {
        const int length = solve(row + moves[i][0], col + moves[i][1]);

        if (length > 0)
            return length + 1;
    }
    return 0;
}

int main(int argc, char **argv)
{
    FILE *const file = argc > 1 ? fopen(argv[1], "r") : stdin;
    int rows = 0;

    while (rows < 64 && fgets(maze[rows], sizeof maze[rows], file) != NULL)
        rows++;
    fclose(file);
    for (int row = 0; row < rows; row++) {
        const char *const start = strchr(maze[row], 'S');

        if (start != NULL)
            printf("%d\n", solve(row, (int)(start - maze[row])));
    }
    return 0;
}
