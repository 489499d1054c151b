"""Recursion that tests on entry, and marks in the grid. Its x is the column."""
maze = [
    [0, 0, 0, 1, 0, 0, 0],
    [0, 1, 0, 1, 0, 1, 0],
    [0, 1, 0, 0, 0, 1, 0],
    [0, 1, 1, 1, 0, 1, 1],
    [0, 0, 0, 1, 0, 0, 0],
]


def solve(x, y):
    if y < 0 or x < 0:
        return False
    if y >= len(maze) or x >= len(maze[0]):
        return False
    if maze[y][x] == 1:
        return False
    if maze[y][x] == 2:
        return False
    if (x, y) == (6, 4):
        return True
    maze[y][x] = 2
    for dx, dy in (0, -1), (0, 1), (1, 0), (-1, 0):
        if solve(x + dx, y + dy):
            return True
    return False


print("solved" if solve(0, 0) else "no path")
