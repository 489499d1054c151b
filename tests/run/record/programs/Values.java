import java.awt.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.Stack;

/** Each comment says what a variable holds when its line is about to run for the last time. */
final class Values {
    private static int[][] grid = {{1, 0}, {0, 1}};
    private static int count;

    private final char[] row = {'#', ' '};

    enum Tile { FLOOR, WALL }

    record Cell(int row, int col) {}

    Cell mark(int col) {
        row[col] = '+';
        count++; // this is Values(row=['#', '+'])
        return new Cell(0, col); // count is 1
    }

    static double frontiers() {
        Stack<Point> stack = new Stack<>();
        Queue<int[]> queue = new LinkedList<>();
        Deque<Integer> line = new ArrayDeque<>(List.of(1, 2));
        Queue<Integer> heap = new PriorityQueue<>(List.of(5, 7));
        stack.push(new Point(1, 2));
        stack.peek().x = 3;
        queue.add(new int[] {1, 2}); // stack is [Point(x=3, y=2)]
        line.push(0); // queue is [[1, 2]]
        line.pollLast();
        heap.add(1); // line is [0, 1]
        return heap.peek() / 2.0; // heap is [1, 7, 5]
    }

    static List<String> keyed() {
        Set<Cell> seen = new HashSet<>();
        Map<String, Tile> tiles = new HashMap<>();
        List<String> path = new ArrayList<>();
        StringBuilder moves = new StringBuilder("N");
        seen.add(new Cell(1, 2));
        tiles.put("a b", Tile.FLOOR); // seen is [Cell(row=1, col=2)]
        tiles.put("a b", Tile.WALL);
        moves.append('E'); // tiles is {"a b"=WALL}
        Map<Integer, int[]> parents = new HashMap<>(); // moves is ['N', 'E']
        for (int key = 0; key < 30; key++) {
            parents.put(key * 7 % 30 * 5, new int[] {key});
        }
        parents.remove(35);
        parents.keySet().removeIf(key -> key > 5);
        System.gc();
        parents.get(5)[0] += 100;
        path.add(moves.toString()); // parents is {0=[0], 5=[113]}
        return path;
    }

    /** Each change here is followed by a line that can also be reached with no change. */
    static boolean branches(int[] cell) {
        int turn = 0;
        switch (turn = cell[0]) {
            case 0:
                break;
        }
        if (turn > 0) { // turn is 1
            try {
                cell[cell[1] = 5] = 0;
            } catch (ArrayIndexOutOfBoundsException e) {
                return turn > 0 && cell[1] > 0; // cell is [1, 5]
            }
        }
        return false;
    }

    public static void main(String[] arguments) {
        grid[1][0] = 2;
        new Values().mark(1); // grid is [[1, 0], [2, 1]]; mark gives Cell(row=0, col=1)
        frontiers(); // frontiers gives 0.5
        keyed(); // keyed gives ["NE"]
        branches(new int[] {1, 2}); // branches gives true
    }
}
