/* Backtracks by hand, with the path in two arrays. */
#include <stdio.h>

static int cells[5][7] = {
    {0, 0, 0, 1, 0, 0, 0}, {0, 1, 0, 1, 0, 1, 0}, {0, 1, 0, 0, 0, 1, 0},
    {0, 1, 1, 1, 0, 1, 1}, {0, 0, 0, 1, 0, 0, 0},
};

static int is_free(int i, int j)
{
    return i >= 0 && i < 5 && j >= 0 && j < 7 && cells[i][j] == 0;
}

int main(void)
{
    static const int di[] = {1, -1, 0, 0}, dj[] = {0, 0, 1, -1};
    int is[35] = {0}, js[35] = {0};
    int top = 0;

    while (top >= 0) {
        const int i = is[top], j = js[top];
        int way = 0;

        if (i == 4 && j == 6)
            break;
        cells[i][j] = 2;
        while (way < 4 && !is_free(i + di[way], j + dj[way]))
            way++;
        if (way == 4) {
            top--;
            continue;
        }
        top++;
        is[top] = i + di[way];
        js[top] = j + dj[way];
    }
    printf("%d\n", top);
    return 0;
}
