/* A short search that meets no dead end, after loops that fill its grid inside a border. */
#include <stddef.h>

static int map[20][20];

struct link {
    int row, col;
    struct link *next;
};

static struct link *push(struct link *top, int row, int col)
{
    static struct link links[32];
    static int count;
    struct link *const link = &links[count++];

    *link = (struct link){row, col, top};
    map[row][col] = 1;
    return link;
}

static void walk(int rows, int cols)
{
    struct link *top = push(NULL, 1, 1);

    while (top != NULL && (top->row != rows || top->col != cols))
        if (map[top->row + 1][top->col] == 0)
            top = push(top, top->row + 1, top->col);
        else if (map[top->row][top->col + 1] == 0)
            top = push(top, top->row, top->col + 1);
        else
            top = top->next;
}

int main(void)
{
    const char *const text = "00010101000000101100";
    int rows = 4, cols = 5, i, j;

    for (i = 0; i <= rows + 1; i++)
        for (j = 0; j <= cols + 1; j++)
            map[i][j] = i == 0 || j == 0 || i > rows || j > cols;
    for (i = 1; i <= rows; i++) {
        for (j = 1; j <= cols; j++) {
            map[i][j] = text[(i - 1) * cols + j - 1] - '0';
        }
    }
    walk(rows, cols);
    return 0;
}
