"""Prints the length of a path through a grid file, found by recursion or breadth first."""

import sys
from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def solve(maze, row, col):
    if maze[row][col] == "G":
        return 1
    if maze[row][col] in "#+":
        return 0
    maze[row][col] = "+"
    for down, right in MOVES:
        length = solve(maze, row + down, col + right)
        if length:
            return length + 1
    return 0


def breadth_first(maze, start):
    queue = deque([start])
    length = {start: 1}
    while queue:
        row, col = queue.popleft()
        if maze[row][col] == "G":
            return length[row, col]
        for down, right in MOVES:
            cell = (row + down, col + right)
            if maze[cell[0]][cell[1]] != "#" and cell not in length:
                length[cell] = length[row, col] + 1
                queue.append(cell)
    return 0


with open(sys.argv[1]) as file:
    maze = [list(line.strip()) for line in file]
start = next((row, line.index("S")) for row, line in enumerate(maze) if "S" in line)
print(breadth_first(maze, start) if sys.argv[2:] == ["bfs"] else solve(maze, *start))
