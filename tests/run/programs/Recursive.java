/** Recursion in a method, with the grid in a field, and 0 for a wall. */
public class Recursive {
    private final int[][] grid = {
        {1, 1, 1, 0, 1, 1, 1},
        {1, 0, 1, 0, 1, 0, 1},
        {1, 0, 1, 1, 1, 0, 1},
        {1, 0, 0, 0, 1, 0, 0},
        {1, 1, 1, 0, 1, 1, 1},
    };

    private boolean isOpen(int row, int column) {
        if (row < 0 || column < 0 || row >= grid.length || column >= grid[row].length) {
            return false;
        }
        return grid[row][column] == 1;
    }

    private boolean traverse(int row, int column) {
        boolean done = false;
        if (isOpen(row, column)) {
            grid[row][column] = 3;
            done = row == 4 && column == 6;
            done = done || traverse(row + 1, column);
            done = done || traverse(row - 1, column);
            done = done || traverse(row, column + 1);
            done = done || traverse(row, column - 1);
        }
        return done;
    }

    public static void main(String[] arguments) {
        System.out.println(new Recursive().traverse(0, 0));
    }
}
