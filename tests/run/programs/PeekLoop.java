import java.util.ArrayDeque;
import java.util.Deque;

/** Backtracks with a stack of objects, and no variable for the cell. */
public class PeekLoop {
    private static final char[][] MAZE = {
        "#########".toCharArray(), "#S..#...#".toCharArray(), "#.#.#.#.#".toCharArray(),
        "#.#...#.#".toCharArray(), "#.###.###".toCharArray(), "#...#..G#".toCharArray(),
        "#########".toCharArray(),
    };

    private static final class Spot {
        private final int x;
        private final int y;

        Spot(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    private static boolean enter(Deque<Spot> path, int x, int y) {
        boolean isOpen = MAZE[y][x] == '.' || MAZE[y][x] == 'G';
        if (isOpen) {
            path.push(new Spot(x, y));
        }
        return isOpen;
    }

    public static void main(String[] arguments) {
        Deque<Spot> path = new ArrayDeque<>();
        path.push(new Spot(1, 1));
        while (MAZE[path.peek().y][path.peek().x] != 'G') {
            MAZE[path.peek().y][path.peek().x] = '*';
            if (!enter(path, path.peek().x, path.peek().y + 1)
                    && !enter(path, path.peek().x, path.peek().y - 1)
                    && !enter(path, path.peek().x + 1, path.peek().y)
                    && !enter(path, path.peek().x - 1, path.peek().y)) {
                path.pop();
            }
        }
        System.out.println(path.size());
    }
}
