"""A path whose top is popped, and pushed back with the next way to try."""
rows = [list(line) for line in open("maze.txt").read().split()]
WAYS = (1, 0), (0, 1), (-1, 0), (0, -1)


def search(start, end):
    path = [(start, 0)]
    while path:
        here, first = path.pop()
        for way in range(first, 4):
            near = here[0] + WAYS[way][0], here[1] + WAYS[way][1]
            if near == end:
                return True
            if rows[near[0]][near[1]] == ".":
                rows[near[0]][near[1]] = "o"
                path.append((here, way + 1))
                path.append((near, 0))
                break
    return False


print(search((1, 1), (5, 7)))
