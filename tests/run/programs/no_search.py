"""Loops over a grid, and recurses, but searches nothing."""
grid = open("maze.txt").read().split()


def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def show(i, j):
    if i < len(grid):
        print(grid[i][j], end="" if j < 8 else "\n")
        show(i + (j == 8), (j + 1) % 9)


for k in range(63):
    r, c = divmod(k, 9)
    print(grid[r][c], end="")
open_cells = []
for i in range(7):
    for j in range(9):
        if grid[i][j] != "#":
            open_cells.append((i, j))
show(0, 0)
print(fibonacci(9))
