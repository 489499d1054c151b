import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Prints the length of a path through a grid file, found by recursion. */
final class Solver {
    private static final int[][] MOVES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    static int solve(char[][] maze, int row, int col) {
        if (maze[row][col] == 'G') {
            return 1;
        }
        if (maze[row][col] == '#' || maze[row][col] == '+') {
            return 0;
        }
        maze[row][col] = '+';
        for (int[] move : MOVES) {
            int length = solve(maze, row + move[0], col + move[1]);
            if (length > 0) {
                return length + 1;
            }
        }
        return 0;
    }

    public static void main(String[] arguments) throws IOException {
        List<String> lines = Files.readAllLines(Path.of(arguments[0]));
        char[][] maze = lines.stream().map(String::toCharArray).toArray(char[][]::new);
        for (int row = 0; row < maze.length; row++) {
            if (lines.get(row).contains("S")) {
                System.out.println(solve(maze, row, lines.get(row).indexOf('S')));
            }
        }
    }
}
