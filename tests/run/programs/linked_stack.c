/* Depth first, with a linked list for its stack, on rows that are allocated one by one. */
#include <stdio.h>
#include <stdlib.h>

struct node {
    int row, col;
    struct node *next;
};

static struct node *top;

static void push(char **maze, int row, int col)
{
    if (maze[row][col] == '#' || maze[row][col] == '*')
        return;

    struct node *const node = malloc(sizeof *node);

    node->row = row;
    node->col = col;
    node->next = top;
    top = node;
    maze[row][col] = '*';
}

static int search(char **maze)
{
    push(maze, 1, 1);
    while (top != NULL) {
        struct node *const old = top;
        const int r = old->row;
        const int c = old->col;

        top = old->next;
        free(old);
        if (r == 5 && c == 7)
            return 1;
        push(maze, r, c + 1);
        push(maze, r, c - 1);
        push(maze, r + 1, c);
        push(maze, r - 1, c);
    }
    return 0;
}

int main(void)
{
    static char **maze;

    maze = calloc(7, sizeof *maze);
    for (int row = 0; row < 7; row++)
        maze[row] = fgets(malloc(16), 16, stdin);
    printf("%d\n", search(maze));
    return 0;
}
