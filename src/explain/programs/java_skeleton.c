/* The skeleton of a program in Java. */
#include "explain/programs/skeleton.h"

static const struct code_line before_solve[] = {
    {NO_LABEL,
     "import java.io.IOException;\n"
     "import java.nio.file.Files;\n"
     "import java.nio.file.Path;\n",
     0, 0},
    {NO_LABEL,
     "import java.util.ArrayDeque;\n"
     "import java.util.Deque;\n"
     "import java.util.HashMap;\n",
     0, CODE_CALLS},
    {NO_LABEL,
     "import java.util.LinkedList;\n"
     "import java.util.List;\n",
     0, 0},
    {NO_LABEL, "import java.util.Map;\n", 0, CODE_CALLS},
    {NO_LABEL,
     "\n"
     "class Maze {\n"
     "    record Cell(int row, int col) { }\n"
     "\n"
     "    static char[][] maze;\n"
     "    static boolean[][] marked;\n",
     0, 0},
    {NO_LABEL,
     "    // Where each cell was reached from.\n"
     "    static Map<Cell, Cell> parent = new HashMap<>();\n",
     0, CODE_CALLS},
    {NO_LABEL,
     "    static LinkedList<Cell> path = new LinkedList<>();\n"
     "    static int pathsPrinted;\n"
     "\n"
     "    static Cell step(Cell here, char d) {\n"
     "        if (d == 'N') return new Cell(here.row - 1, here.col);\n"
     "        if (d == 'E') return new Cell(here.row, here.col + 1);\n"
     "        if (d == 'S') return new Cell(here.row + 1, here.col);\n"
     "        return new Cell(here.row, here.col - 1);\n"
     "    }\n"
     "\n"
     "    static boolean isOpen(Cell c) {\n"
     "        boolean onGrid = c.row >= 0 && c.row < maze.length\n"
     "            && c.col >= 0 && c.col < maze[c.row].length;\n"
     "        return onGrid && maze[c.row][c.col] != '#';\n"
     "    }\n"
     "\n"
     "    static boolean isGoal(Cell c) { return maze[c.row][c.col] == 'G'; }\n"
     "    static boolean isMarked(Cell c) { return marked[c.row][c.col]; }\n"
     "    static void mark(Cell c) { marked[c.row][c.col] = true; }\n",
     0, 0},
    {NO_LABEL, "    static void unmark(Cell c) { marked[c.row][c.col] = false; }\n", CODE_UNMARK,
     0},
    {NO_LABEL,
     "\n"
     "    // Ahead, left, back and right. At the start, ahead is east.\n"
     "    static String turns(Cell here) {\n",
     CODE_HEADING, 0},
    {NO_LABEL, "        Cell behind = path.size() > 1 ? path.get(path.size() - 2) : here;\n",
     CODE_HEADING, CODE_STACK | CODE_QUEUE},
    {NO_LABEL, "        Cell behind = parent.getOrDefault(here, here);\n", CODE_HEADING,
     CODE_CALLS},
    {NO_LABEL,
     "        if (behind.row > here.row) return \"NWSE\";\n"
     "        if (behind.row < here.row) return \"SENW\";\n"
     "        if (behind.col > here.col) return \"WSEN\";\n"
     "        return \"ENWS\";\n"
     "    }\n",
     CODE_HEADING, 0},
    {NO_LABEL,
     "\n"
     "    static void buildPath(Cell start, Cell goal) {\n"
     "        path.addFirst(goal);\n"
     "        while (!path.getFirst().equals(start))\n"
     "            path.addFirst(parent.get(path.getFirst()));\n"
     "    }\n",
     0, CODE_CALLS},
    {NO_LABEL,
     "\n"
     "    static void printPath() {\n"
     "        String gap = \"\";\n"
     "        for (Cell c : path) {\n"
     "            System.out.print(gap + \"(\" + c.row + \", \" + c.col + \")\");\n"
     "            gap = \" \";\n"
     "        }\n"
     "        System.out.println();\n"
     "        pathsPrinted++;\n"
     "    }\n"
     "\n",
     0, 0},
    {0},
};

static const struct code_line after_solve[] = {
    {NO_LABEL,
     "\n"
     "    // Fills in the maze, and returns its start.\n"
     "    static Cell readMaze(String name) throws IOException {\n"
     "        List<String> lines = Files.readAllLines(Path.of(name));\n"
     "        lines.removeIf(String::isEmpty);\n"
     "        int cols = 0;\n"
     "        for (String line : lines) cols = Math.max(cols, line.length());\n"
     "        maze = new char[lines.size()][];\n"
     "        marked = new boolean[lines.size()][cols];\n"
     "        Cell start = null;\n"
     "        for (int row = 0; row < maze.length; row++) {\n"
     "            String line = lines.get(row);\n"
     "            maze[row] = (line + \" \".repeat(cols - line.length())).toCharArray();\n"
     "            if (line.contains(\"S\")) start = new Cell(row, line.indexOf('S'));\n"
     "        }\n"
     "        if (start == null) throw new IOException(\"the maze has no S\");\n"
     "        return start;\n"
     "    }\n"
     "\n"
     "    public static void main(String[] args) throws IOException {\n"
     "        if (args.length != 1) throw new IOException(\"give the maze's file\");\n"
     "        Cell start = readMaze(args[0]);\n",
     0, 0},
    {NO_LABEL, "        solve(start);\n", CODE_ALL, 0},
    {NO_LABEL, "        if (solve(start)) printPath();\n", 0, CODE_ALL},
    {NO_LABEL,
     "        if (pathsPrinted == 0) System.out.println(\"no path\");\n"
     "    }\n"
     "}\n",
     0, 0},
    {0},
};

const struct skeleton java_skeleton = {"//", 4, before_solve, after_solve};
