"""Breadth-first search in which a turn on the spot is a move, so a cell waits several times."""
rows = open("maze.txt").read().split()
WAYS = (-1, 0), (0, 1), (1, 0), (0, -1)
todo = [(0, 1, 1)]
seen = set(todo)
while todo:
    d, r, c = todo.pop(0)
    if rows[r][c] == "G":
        break
    for state in ((d + 1) % 4, r, c), ((d + 3) % 4, r, c), (d, r + WAYS[d][0], c + WAYS[d][1]):
        if rows[state[1]][state[2]] != "#" and state not in seen:
            seen.add(state)
            todo.append(state)
