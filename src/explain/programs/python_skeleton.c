/* The skeleton of a program in Python. */
#include "explain/programs/skeleton.h"

static const struct code_line before_solve[] = {
    {NO_LABEL, "import sys\n", 0, 0},
    {NO_LABEL, "from collections import deque\n", CODE_QUEUE, 0},
    {NO_LABEL, "from typing import List, Set, Tuple\n", CODE_CALLS, 0},
    {NO_LABEL, "from typing import Dict, List, Set, Tuple\n", 0, CODE_CALLS},
    {NO_LABEL,
     "\n"
     "Cell = Tuple[int, int]  # a row and a column\n"
     "MOVES = {\"N\": (-1, 0), \"E\": (0, 1), \"S\": (1, 0), \"W\": (0, -1)}\n"
     "\n"
     "maze: List[str] = []\n"
     "marked: Set[Cell] = set()\n",
     0, 0},
    {NO_LABEL, "parent: Dict[Cell, Cell] = {}  # where each cell was reached from\n", 0,
     CODE_CALLS},
    {NO_LABEL,
     "path: List[Cell] = []\n"
     "paths_printed = 0\n"
     "\n"
     "\n"
     "def step(here: Cell, d: str) -> Cell:\n"
     "    return here[0] + MOVES[d][0], here[1] + MOVES[d][1]\n"
     "\n"
     "\n"
     "def is_open(cell: Cell) -> bool:\n"
     "    row, col = cell\n"
     "    # Python would take index -1 for the last row or column.\n"
     "    on_grid = 0 <= row < len(maze) and 0 <= col < len(maze[row])\n"
     "    return on_grid and maze[row][col] != \"#\"\n"
     "\n"
     "\n"
     "def is_goal(cell: Cell) -> bool:\n"
     "    row, col = cell\n"
     "    return maze[row][col] == \"G\"\n"
     "\n"
     "\n",
     0, 0},
    {NO_LABEL,
     "def turns(here: Cell) -> str:\n"
     "    \"\"\"Ahead, left, back and right. At the start, ahead is east.\"\"\"\n",
     CODE_HEADING, 0},
    {NO_LABEL, "    behind = path[-2] if len(path) > 1 else None\n", CODE_HEADING,
     CODE_STACK | CODE_QUEUE},
    {NO_LABEL, "    behind = parent.get(here)\n", CODE_HEADING, CODE_CALLS},
    {NO_LABEL,
     "    for order in (\"NWSE\", \"SENW\", \"WSEN\"):\n"
     "        if step(here, order[2]) == behind:\n"
     "            return order\n"
     "    return \"ENWS\"\n"
     "\n"
     "\n",
     CODE_HEADING, 0},
    {NO_LABEL,
     "def build_path(start: Cell, goal: Cell) -> None:\n"
     "    path.append(goal)\n"
     "    while path[-1] != start:\n"
     "        path.append(parent[path[-1]])\n"
     "    path.reverse()\n"
     "\n"
     "\n",
     0, CODE_CALLS},
    {NO_LABEL,
     "def print_path() -> None:\n"
     "    global paths_printed\n"
     "    print(*path)\n"
     "    paths_printed += 1\n"
     "\n"
     "\n",
     0, 0},
    {0},
};

static const struct code_line after_solve[] = {
    {NO_LABEL,
     "\n"
     "\n"
     "def read_maze(name: str) -> Cell:\n"
     "    \"\"\"Fills in the maze, and returns its start.\"\"\"\n"
     "    with open(name) as file:\n"
     "        lines = [line for line in file.read().splitlines() if line]\n"
     "    width = max(map(len, lines), default=0)\n"
     "    maze.extend(line.ljust(width) for line in lines)\n"
     "    for row, line in enumerate(maze):\n"
     "        if \"S\" in line:\n"
     "            return row, line.index(\"S\")\n"
     "    sys.exit(\"the maze has no S\")\n"
     "\n"
     "\n"
     "def main() -> None:\n"
     "    if len(sys.argv) != 2:\n"
     "        sys.exit(\"give the maze's file\")\n"
     "    start = read_maze(sys.argv[1])\n",
     0, 0},
    {NO_LABEL,
     "    # A path may pass through every cell, with a call for each.\n"
     "    sys.setrecursionlimit(1000 + len(maze) * len(maze[0]))\n",
     CODE_CALLS, CODE_NO_MARK},
    {NO_LABEL, "    solve(start)\n", CODE_ALL, 0},
    {NO_LABEL,
     "    if solve(start):\n"
     "        print_path()\n",
     0, CODE_ALL},
    {NO_LABEL,
     "    if paths_printed == 0:\n"
     "        print(\"no path\")\n"
     "\n"
     "\n"
     "if __name__ == \"__main__\":\n"
     "    main()\n",
     0, 0},
    {0},
};

const struct skeleton python_skeleton = {"#", 0, before_solve, after_solve};
