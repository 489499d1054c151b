/* Each comment says what a variable holds when its line is about to run for the last time. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum tile {
    FLOOR,
    WALL
};

struct cell {
    int row, col;
};

struct node {
    struct cell cell;
    struct node *next;
};

typedef struct {
    struct cell cells[2];
    int top;
} cell_stack;

int grid[2][3] = {{1, 0, 1}};
static struct node *stack;

static void *allocate(size_t size)
{
    void *const block = calloc(1, size);

    if (block == NULL)
        abort();
    return block;
}

static struct cell below(struct cell cell)
{
    cell.row++;
    return cell; /* cell is {row=2, col=2} */
}

static void push(struct cell cell)
{
    struct node *const node = allocate(sizeof *node);

    *node = (struct node){cell, stack};
    stack = node;
}

static int linked(void)
{
    const struct cell start = below((struct cell){1, 2}); /* below gives {row=2, col=2} */

    push(start);
    push((struct cell){3, 4}); /* stack is {cell={row=2, col=2}, next=NULL} */
    stack->next->cell.col = 0;
    return 0; /* stack is {cell={row=3, col=4}, next={cell={row=2, col=0}, next=NULL}} */
}

static bool rows_on_heap(void)
{
    char **const maze = allocate(2 * sizeof *maze);
    int *const flat = allocate(3 * sizeof *flat);

    for (int row = 0; row < 2; row++)
        maze[row] = memcpy(allocate(4), "# #", 4);
    maze[1][1] = '+'; /* maze is {"# #", "# #"} */
    flat[2] = -5;     /* maze is {"# #", "#+#"} */
    free(flat);       /* flat is {0, 0, -5} */
    free(maze[0]);
    free(maze[1]);
    free(maze);
    return true;
}

static void grown(void)
{
    static struct list {
        int *items;
    } lists[1];

    lists[0].items = allocate(2 * sizeof(int));
    int *const same = realloc(lists[0].items, 3 * sizeof(int));
    if (same == NULL)
        abort();
    lists[0].items = same;
    lists[0].items[2] = 8;
    free(lists[0].items); /* lists is {{items={0, 0, 8}}} */
}

static void mark(int rows, int cols, int seen[rows][cols], int *count)
{
    seen[1][0] = 7;
    *count += rows; /* seen is {{0, 0}, {7, 0}} */
}

int main(void)
{
    const char *const names[] = {"up", "down"};
    const enum tile tile = WALL;
    const double half = 0.5;
    cell_stack path = {0};
    int seen[2][2] = {{0}};
    int count = 1;

    grid[1][2] = names[1][0] == 'd'; /* names is {"up", "down"}; tile is WALL; half is 0.5 */
    path.cells[path.top++].row = 4;  /* grid is {{1, 0, 1}, {0, 0, 1}} */
    mark(2, 2, seen, &count);        /* path is {cells={{row=4, col=0}, {row=0, col=0}}, top=1} */
    count += rows_on_heap();         /* count is 3; rows_on_heap gives true */
    printf("%d %g\n", tile + count, half);
    grown();
    return linked();
}
