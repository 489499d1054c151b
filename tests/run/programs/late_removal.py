"""Best-first search in a plain list, from which a cell is removed once its neighbours are in."""
rows = open("maze.txt").read().split()


def search(start, end):
    waiting, seen = [start], {start}
    while waiting:
        best = waiting[0]
        for cell in waiting:
            if cell[0] + cell[1] > best[0] + best[1]:
                best = cell
        if best == end:
            return True
        for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
            near = best[0] + dr, best[1] + dc
            if rows[near[0]][near[1]] != "#" and near not in seen:
                seen.add(near)
                waiting.append(near)
        waiting.remove(best)
    return False


print(search((1, 1), (5, 7)))
