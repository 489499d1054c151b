"""A search of a field with no walls, and then a loop that traces its path back."""
field = [[0] * 4 for _ in range(4)]


def retrace(parents, cell):
    path = []
    while cell is not None:
        path.append(cell)
        cell = parents[cell]
    return path


def search(start, end):
    stack, parents = [start], {start: None}
    while stack:
        here = stack.pop()
        if here == end:
            return retrace(parents, end)
        for dr, dc in (-1, 0), (0, 1), (1, 0), (0, -1):
            r, c = here[0] + dr, here[1] + dc
            if 0 <= r < 4 and 0 <= c < 4 and field[r][c] == 0 and (r, c) not in parents:
                parents[r, c] = here
                stack.append((r, c))
    return None


print(search((0, 0), (3, 3)))
