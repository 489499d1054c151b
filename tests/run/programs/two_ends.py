"""Two breadth-first searches that take turns, until they meet."""
rows = open("maze.txt").read().split()


def advance(todo, mine, theirs):
    r, c = todo.pop(0)
    for near in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if rows[near[0]][near[1]] != "#" and near not in mine:
            mine.add(near)
            todo.append(near)
    return (r, c) in theirs


ahead, behind = [(1, 1)], [(5, 7)]
first, second = set(ahead), set(behind)
while not advance(ahead, first, second) and not advance(behind, second, first):
    pass
