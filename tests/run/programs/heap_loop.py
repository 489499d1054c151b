"""A* around a set of walls, with cells as (x, y)."""
import heapq

lines = open("maze.txt").read().split()
blocked = {(x, y) for y, line in enumerate(lines) for x, c in enumerate(line) if c == "#"}
del lines


def route(start, end):
    heap = [(0, 0, start)]
    best = {start: 0}
    while heap:
        _, cost, here = heapq.heappop(heap)
        if here == end:
            return cost
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            there = here[0] + dx, here[1] + dy
            if there not in blocked and there not in best:
                best[there] = cost + 1
                rest = abs(there[0] - end[0]) + abs(there[1] - end[1])
                heapq.heappush(heap, (cost + 1 + rest, cost + 1, there))
    return None


print(route((1, 1), (7, 5)))
