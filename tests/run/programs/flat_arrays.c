/* The grid is one long row, and the path has each cell's row and then its column. */
#include <stdio.h>

int main(void)
{
    static const int ways[] = {1, 0, -1, 0, 1};
    static char cells[7 * 9 + 1];
    int path[128] = {1, 1}, length = 1, width = 9;

    for (int i = 0; i < 7; i++)
        if (scanf("%9s", cells + (size_t)i * (size_t)width) != 1)
            return 1;
    while (length > 0) {
        const int row = path[2 * length - 2], col = path[2 * length - 1];
        int k = 0;

        if (cells[row * width + col] == 'G')
            break;
        cells[row * width + col] = '#';
        while (k < 4 && cells[(row + ways[k]) * width + col + ways[k + 1]] == '#')
            k++;
        if (k == 4) {
            length--;
            continue;
        }
        path[2L * length] = row + ways[k];
        path[2 * length + 1] = col + ways[k + 1];
        length++;
    }
    return 0;
}
