"""Two functions that call each other, and answer with words."""
rows = [list(line) for line in open("maze.txt").read().split()]


def attempt(r, c):
    return enter(r, c) if rows[r][c] in ".G" else "stuck"


def enter(r, c):
    if rows[r][c] == "G":
        return "out"
    rows[r][c] = "o"
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if attempt(a, b) == "out":
            return "out"
    return "stuck"


print(enter(1, 1))
