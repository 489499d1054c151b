"""A recursive generator of paths."""
rows = ["....", ".##.", "....", "#.#.", "...."]


def paths(r, c, path):
    if (r, c) == (4, 3):
        yield path
        return
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < 5 and 0 <= b < 4 and rows[a][b] == "." and (a, b) not in path:
            yield from paths(a, b, path + [(a, b)])


print(len(list(paths(0, 0, [(0, 0)]))))
