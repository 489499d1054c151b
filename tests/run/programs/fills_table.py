"""No search: a table in which each number is worked out from the two before it."""
table = [[0] * 12 for _ in range(12)]
for i in range(1, 12):
    for j in range(1, 12):
        table[i][j] = (table[i - 1][j] + table[i][j - 1] + 1) % 7
print(table[11][11])
