"""Carves a maze by recursion, in cells that each have four walls, and then solves it."""
import random

MOVES = {"up": (-1, 0, "down"), "down": (1, 0, "up"), "in": (0, 1, "out"), "out": (0, -1, "in")}
rooms = [[{side: True for side in MOVES} for _ in range(7)] for _ in range(5)]


def carve(r, c, seen):
    seen.add((r, c))
    for side in sorted(MOVES, key=lambda side: random.random()):
        a, b, back = r + MOVES[side][0], c + MOVES[side][1], MOVES[side][2]
        if 0 <= a < 5 and 0 <= b < 7 and (a, b) not in seen:
            rooms[r][c][side] = rooms[a][b][back] = False
            carve(a, b, seen)


def escape(r, c, seen):
    if (r, c) == (4, 6):
        return True
    seen.add((r, c))
    for side, (a, b, _) in MOVES.items():
        if not rooms[r][c][side] and (r + a, c + b) not in seen and escape(r + a, c + b, seen):
            return True
    return False


random.seed(3)
carve(0, 0, set())
print(escape(0, 0, set()))
