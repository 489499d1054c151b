"""Recursion that tests before the call, on a list of strings, and returns the path or None."""


def neighbours(lines, cell):
    a, b = cell
    for near in (a + 1, b), (a - 1, b), (a, b + 1), (a, b - 1):
        if lines[near[0]][near[1]] != "#":
            yield near


def walk(lines, cell, seen):
    if lines[cell[0]][cell[1]] == "G":
        return [cell]
    seen.add(cell)
    for near in neighbours(lines, cell):
        if near not in seen:
            rest = walk(lines, near, seen)
            if rest:
                return [cell] + rest
    return None


with open("maze.txt") as file:
    print(walk(file.read().splitlines(), (1, 1), set()))
