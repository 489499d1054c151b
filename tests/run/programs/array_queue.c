/* Breadth first, with an array of structs for its queue, and zeros for floor and padding alike. */
#include <stdio.h>

struct point {
    int x, y;
};

static int board[30][30], far[30][30], height, width;
static struct point queue[4000];

static int measure(void)
{
    static const int dx[] = {0, 1, 0, -1}, dy[] = {1, 0, -1, 0};
    int front = 0, rear = 0;

    queue[rear++] = (struct point){1, 1};
    far[1][1] = 1;
    while (front < rear) {
        const struct point p = queue[front++];

        if (p.x == 7 && p.y == 5)
            return far[p.y][p.x];
        for (int i = 0; i < 4; i++) {
            const int x = p.x + dx[i], y = p.y + dy[i];

            if (board[y][x] == 0 && far[y][x] == 0) {
                far[y][x] = far[p.y][p.x] + 1;
                queue[rear].x = x;
                queue[rear].y = y;
                rear++;
            }
        }
    }
    return 0;
}

int main(void)
{
    for (char line[32]; fgets(line, sizeof line, stdin) != NULL; height++)
        for (width = 0; line[width] != '\n'; width++)
            board[height][width] = line[width] == '#';
    printf("%d\n", measure());
    return 0;
}
