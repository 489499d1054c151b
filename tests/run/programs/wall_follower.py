"""Keeps its right hand on the wall, and remembers nothing."""
plan = open("maze.txt").read().split()
y, x, dy, dx = 1, 1, 0, 1
while plan[y][x] != "G":
    dy, dx = dx, -dy
    while plan[y + dy][x + dx] == "#":
        dy, dx = -dx, dy
    y += dy
    x += dx
print("out at", y, x)
