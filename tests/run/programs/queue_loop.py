"""Breadth first, between a parser and a recursive rebuilder of the path."""
import sys
from collections import deque


def parse(name):
    grid, r, c = [[]], 0, 0
    for letter in open(name).read().rstrip():
        if letter == "\n":
            grid.append([])
            r, c = r + 1, 0
        else:
            grid[r].append(letter)
            c += 1
    return grid


def rebuild(parents, r, c):
    before = parents[r, c]
    return (rebuild(parents, *before) if before else []) + [(r, c)]


def search(grid, start):
    todo = deque([start])
    parents = {start: None}
    while todo:
        r, c = todo.popleft()
        if grid[r][c] == "G":
            return rebuild(parents, r, c)
        for a, b in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if grid[a][b] == "#":
                continue
            if (a, b) not in parents:
                parents[a, b] = r, c
                todo.append((a, b))
    return None


print(search(parse(sys.argv[1]), (1, 1)))
