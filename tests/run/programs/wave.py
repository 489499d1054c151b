"""Lee's wave: the whole grid is scanned for each distance, and the path is then traced back."""
rows = open("maze.txt").read().split()
far = [[0] * 9 for _ in rows]


def spread(k):
    for i in range(1, 6):
        for j in range(1, 8):
            if far[i][j] != k:
                continue
            for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                if rows[a][b] != "#" and far[a][b] == 0:
                    far[a][b] = k + 1


far[1][1] = k = 1
while far[5][7] == 0:
    spread(k)
    k += 1
y, x = 5, 7
while far[y][x] > 1:
    for a, b in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if far[a][b] == far[y][x] - 1:
            y, x = a, b
            break
