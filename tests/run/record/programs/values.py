"""Each comment says what a variable holds when its line is about to run for the last time."""

import enum
import heapq
import queue
import random
from collections import defaultdict, deque, namedtuple
from dataclasses import dataclass

Cell = namedtuple("Cell", "row col")
count = 0


class Tile(enum.Enum):
    WALL = 1


@dataclass
class Node:
    cell: tuple
    parent: object = None


class Maze:
    __slots__ = ("rows", "seen")

    def __init__(self):
        self.rows = [[0, 0], [0, 0]]
        self.seen = set()

    def __getitem__(self, row):
        return self.rows[row]


def scalars():
    global count
    count += 1
    a, b, c, d = None, True, -7, 2**70
    text, real, tile = "a b%20\n\x1b", 1.5, Tile.WALL
    repr((a, b, c))  # a is None; b is True; c is -7; count is 1
    repr((d, real))  # d is 1180591620717411303424; real is 1.5
    return text, tile  # text is 'a b%20\n\x1b'; tile is Tile.WALL


def sequences():
    stack = [1, 2, 3]
    stack.append(4)
    stack.pop(0)  # stack is [1, 2, 3, 4]
    stack.insert(1, 9)  # stack is [2, 3, 4]
    stack[-1] += 1  # stack is [2, 9, 3, 4]
    stack.sort(reverse=True)  # stack is [2, 9, 3, 5]
    del stack[1:3]  # stack is [9, 5, 3, 2]
    push = stack.append  # stack is [9, 2]
    push(7)
    stack += [8]  # stack is [9, 2, 7]
    stack *= 2  # stack is [9, 2, 7, 8]
    stack = stack[5:]  # stack is [9, 2, 7, 8, 9, 2, 7, 8]
    line = deque([Cell(0, 1)])  # stack is [2, 7, 8]
    line.appendleft((1,))
    line.popleft()  # line is [(1,), Cell(row=0, col=1)]
    heap = [5, 7]  # line is [Cell(row=0, col=1)]
    heapq.heappush(heap, 1)
    heapq.heappop(heap)  # heap is [1, 7, 5]
    waiting = queue.Queue()  # heap is [5, 7]
    waiting.put(1)
    waiting.put(2)
    waiting.get()
    return waiting  # waiting is [2]


def keyed():
    seen = {(0, 0)}
    seen.add((0, 1))
    seen.remove((0, 0))  # seen is {(0, 0), (0, 1)}
    seen ^= {(0, 1), (2, 2)}  # seen is {(0, 1)}
    parent = {1: None}  # seen is {(2, 2)}
    parent[2] = 1
    del parent[1]
    parent.setdefault(3, []).append(4)
    edges = defaultdict(list)  # parent is {2: 1, 3: [4]}
    edges[1].append(2)
    known = defaultdict(bool)  # edges is {1: [2]}
    known[2] = not known[1]
    return known  # known is {1: False, 2: True}


def objects():
    node = Node((1, 2), Node((1, 1)))
    node.parent.cell = (0, 0)
    maze = Maze()  # node is Node(cell=(1, 2), parent=Node(cell=(0, 0), parent=None))
    maze[1][0] = 2
    maze.seen.add(3)
    return maze  # maze is Maze(rows=[[0, 0], [2, 0]], seen={3})


def indirect():
    grid = [[0], [0]]
    [row.append(1) for row in grid]
    list(map(list.reverse, grid))  # grid is [[0, 1], [0, 1]]
    random.choice(grid[:1])[0] = 5  # grid is [[1, 0], [1, 0]]
    grid[len(grid) - 1][max(0, 1)] = 6  # grid is [[5, 0], [1, 0]]
    (grid[0] if grid else grid[1]).pop()  # grid is [[5, 0], [1, 6]]
    total = 0  # grid is [[5], [1, 6]]

    def add(amount):
        nonlocal total
        total += amount

    add(2)
    return total  # total is 2


for test in (scalars, sequences, keyed, objects, indirect):
    test()
