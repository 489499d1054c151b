/* Goes forwards in an inner loop and back in the outer one, with the next way to try on a stack. */
#include <stdio.h>

struct choice {
    int row, col, way;
};

static char maze[10][20];
static struct choice stack[100];

int main(void)
{
    static const int down[] = {1, -1, 0, 0}, across[] = {0, 0, 1, -1};
    int top = 0, found = 0;

    for (int i = 0; fgets(maze[i], sizeof maze[i], stdin) != NULL;)
        i++;
    stack[top++] = (struct choice){1, 1, 0};
    while (top > 0 && !found) {
        top--;

        int row = stack[top].row;
        int col = stack[top].col;
        int way = stack[top].way;

        while (way < 4 && !found) {
            const int next_row = row + down[way];
            const int next_col = col + across[way];

            way++;
            if (maze[next_row][next_col] == 'G') {
                found = 1;
            } else if (maze[next_row][next_col] == '.') {
                maze[next_row][next_col] = '*';
                stack[top++] = (struct choice){row, col, way};
                row = next_row;
                col = next_col;
                way = 0;
            }
        }
    }
    printf("%d\n", found);
    return 0;
}
