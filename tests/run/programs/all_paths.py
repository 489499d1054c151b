"""Counts every path, and clears its marks again."""
grid = [[1, 1, 1, 1], [1, 0, 1, 1], [1, 0, 0, 1], [1, 1, 1, 1], [0, 1, 0, 1]]
used = [[False] * 4 for _ in grid]


def count(i, j):
    if (i, j) == (4, 3):
        return 1
    used[i][j] = True
    total = 0
    for a, b in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
        if 0 <= a < 5 and 0 <= b < 4 and grid[a][b] and not used[a][b]:
            total += count(a, b)
    used[i][j] = False
    return total


print(count(0, 0))
