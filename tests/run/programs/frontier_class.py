"""Nodes in a frontier class of its own, which rebuilds its list at each removal."""


class Entry:
    def __init__(self, at, before):
        self.at, self.before = at, before


class Waiting:
    def __init__(self):
        self.entries = []

    def put(self, entry):
        self.entries.append(entry)

    def take(self):
        entry = self.entries[-1]
        self.entries = self.entries[:-1]
        return entry


class Puzzle:
    def __init__(self, text):
        self.solid = [[letter == "#" for letter in line] for line in text.split()]
        self.first, self.last = (1, 1), (5, 7)

    def solve(self):
        waiting, done = Waiting(), set()
        waiting.put(Entry(self.first, None))
        while True:
            if not waiting.entries:
                return None
            entry = waiting.take()
            if entry.at == self.last:
                return entry
            done.add(entry.at)
            for near in self.around(*entry.at):
                if near not in done:
                    waiting.put(Entry(near, entry))

    def around(self, r, c):
        cells = (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
        return [(a, b) for a, b in cells if not self.solid[a][b]]


print(Puzzle(open("maze.txt").read()).solve() is not None)
