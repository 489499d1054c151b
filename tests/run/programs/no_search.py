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
show(0, 0)
print(fibonacci(9))
