"""Breadth first, with a new list for each level, and the goal tested as a neighbour."""
board = open("maze.txt").read().split()


def distance():
    level, seen, moves = [(1, 1)], {(1, 1)}, 0
    while level:
        following = []
        moves += 1
        for r, c in level:
            for a, b in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                if (a, b) == (5, 7):
                    return moves
                if board[a][b] != "#" and (a, b) not in seen:
                    seen.add((a, b))
                    following.append((a, b))
        level = following
    return None


print(distance())
