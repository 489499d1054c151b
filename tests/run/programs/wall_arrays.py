"""Thin walls, in one array for those to the east of each cell and one for those to the south."""
east = [[0, 1, 0], [1, 0, 1], [0, 1, 0]]
south = [[0, 0, 0, 0], [0, 1, 1, 0]]
seen = set()


def go(r, c):
    if (r, c) in seen:
        return False
    seen.add((r, c))
    return (
        (r, c) == (2, 3)
        or (r < 2 and not south[r][c] and go(r + 1, c))
        or (c < 3 and not east[r][c] and go(r, c + 1))
        or (r > 0 and not south[r - 1][c] and go(r - 1, c))
        or (c > 0 and not east[r][c - 1] and go(r, c - 1))
    )


print(go(0, 0))
