"""Depth first at the top level, with whole paths on the stack, and marks made on the pop."""
field = open("maze.txt").read().split()
stack = [[(1, 1)]]
seen = set()
while stack:
    path = stack.pop()
    y, x = path[-1]
    if (y, x) == (5, 7):
        print(path)
        break
    if (y, x) in seen:
        continue
    seen.add((y, x))
    for dy, dx in (0, 1), (1, 0), (0, -1), (-1, 0):
        if field[y + dy][x + dx] != "#":
            stack.append(path + [(y + dy, x + dx)])
