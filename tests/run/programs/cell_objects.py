"""A grid of objects, and a stack that is the path."""


class Square:
    def __init__(self, down, across, letter):
        self.down, self.across = down, across
        self.seen, self.solid = False, letter == "#"


squares = [
    [Square(down, across, letter) for across, letter in enumerate(line)]
    for down, line in enumerate(open("maze.txt").read().split())
]


def backtrack(first, last):
    trail = [first]
    while trail and trail[-1] is not last:
        top = trail[-1]
        top.seen = True
        for a, b in (1, 0), (-1, 0), (0, 1), (0, -1):
            near = squares[top.down + a][top.across + b]
            if not near.solid and not near.seen:
                trail.append(near)
                break
        else:
            trail.pop()
    return trail


print(len(backtrack(squares[1][1], squares[5][7])))
