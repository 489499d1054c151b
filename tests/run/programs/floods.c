/* Breadth-first search with no goal test: the distance is looked up afterwards. */
#include <stdio.h>

#define ROWS 7
#define COLS (ROWS + 2)

static char maze[ROWS][16];
static int far[ROWS][COLS], rows[64] = {1}, cols[64] = {1};

int main(void)
{
    static const int ways[] = {0, 1, 0, -1, 0};
    int tail = 1;

    for (int i = 0; i < ROWS; i++)
        if (scanf("%15s", maze[i]) != 1)
            return 1;
    maze[5][7] = '.';
    for (int head = 0; head < tail; head++) {
        const int r = rows[head], c = cols[head];

        for (int k = 0; k < 4; k++) {
            const int a = r + ways[k], b = c + ways[k + 1];

            if (maze[a][b] == '.' && far[a][b] == 0) {
                far[a][b] = far[r][c] + 1;
                rows[tail] = a;
                cols[tail++] = b;
            }
        }
    }
    printf("%d\n", far[ROWS - 2][COLS - 2]);
    return 0;
}
