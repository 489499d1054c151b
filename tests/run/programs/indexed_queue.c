/* Breadth-first search in which no variable holds the cell: it stays at the head of the queue. */
#include <stdio.h>

static char maze[7][16];
static struct {
    int row, col;
} queue[64];

int main(void)
{
    static const int ways[] = {0, 1, 0, -1, 0};
    int head = 0, tail = 1;

    for (int i = 0; i < 7; i++)
        if (scanf("%15s", maze[i]) != 1)
            return 1;
    queue[0].row = queue[0].col = 1;
    while (head < tail && (queue[head].row != 5 || queue[head].col != 7)) {
        for (int k = 0; k < 4; k++) {
            const int r = queue[head].row + ways[k], c = queue[head].col + ways[k + 1];

            if (maze[r][c] == '.' || maze[r][c] == 'G') {
                maze[r][c] = 'o';
                queue[tail].row = r;
                queue[tail++].col = c;
            }
        }
        head++;
    }
    return 0;
}
