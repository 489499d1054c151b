"""A solver whose every turn is a call, with a linked queue of the grid's own squares."""


class Square:
    def __init__(self, row, col, sign):
        self.row, self.col, self.sign, self.seen = row, col, sign, False


class Link:
    def __init__(self):
        self.square = self.next = None


class Solver:
    def __init__(self, lines):
        self.squares = [[Square(r, c, s) for c, s in enumerate(t)] for r, t in enumerate(lines)]
        self.head = self.tail = Link()
        self.add(self.squares[1][1])

    def add(self, square):
        square.seen = True
        link = Link()
        link.square = square
        self.tail.next = link
        self.tail = link

    def step(self):
        self.head = self.head.next
        here = self.head.square
        if here.sign == "G":
            return True
        for a, b in (1, 0), (0, 1), (-1, 0), (0, -1):
            near = self.squares[here.row + a][here.col + b]
            if near.sign != "#" and not near.seen:
                self.add(near)
        return False


solver = Solver(open("maze.txt").read().split())
while not solver.step():
    pass
