"""Thin walls: each room lists its open sides."""
WAYS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}
rooms = [["SE", "WS", "SE", "WS"], ["NS", "NE", "WN", "NS"], ["NE", "WE", "W", "N"]]
seen = set()


def go(r, c):
    if (r, c) == (2, 3):
        return True
    seen.add((r, c))
    for side, (a, b) in WAYS.items():
        near = r + a, c + b
        if any(each in (side, near) for each in rooms[r][c]) and near not in seen and go(*near):
            return True
    return False


print(go(0, 0))
