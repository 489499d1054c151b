"""Iterative deepening. The last search, which succeeds, is not the largest."""
rows = open("maze.txt").read().split()


def deepen(r, c, left, path):
    if rows[r][c] == "G":
        return True
    for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        if left > 0 and rows[a][b] != "#" and (a, b) not in path:
            if deepen(a, b, left - 1, path + [(a, b)]):
                return True
    return False


depth = 0
while not deepen(1, 1, depth, [(1, 1)]):
    depth += 1
