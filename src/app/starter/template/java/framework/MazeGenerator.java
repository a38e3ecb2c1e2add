import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes random mazes to try a solver on. */
public class MazeGenerator {
    /** A maze with exactly one way between any two rooms. Each call gives another. */
    public static Maze generateMaze(int rows, int columns) {
        if (rows < 1 || columns < 1) throw new IllegalArgumentException("a maze needs at least one row and one column");
        // Room (r, c) is at [2r + 1][2c + 1], and its walls are beside it.
        boolean[][] open = carve(2 * rows + 1, 2 * columns + 1);
        Room[][] rooms = new Room[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int y = 2 * row + 1, x = 2 * column + 1;
                rooms[row][column] = new Room(!open[y - 1][x], !open[y + 1][x], !open[y][x + 1], !open[y][x - 1]);
            }
        }
        return new Maze(rooms);
    }

    /** Walks to a random new room for as long as there is one, and goes back at a dead end. */
    private static boolean[][] carve(int height, int width) {
        int[][] moves = {{-2, 0}, {2, 0}, {0, 2}, {0, -2}};
        Random random = new Random();
        boolean[][] open = new boolean[height][width];
        List<int[]> trail = new ArrayList<>();
        trail.add(new int[] {1, 1});
        open[1][1] = true;
        while (!trail.isEmpty()) {
            int[] here = trail.get(trail.size() - 1);
            List<int[]> choices = new ArrayList<>();
            for (int[] move : moves) {
                int y = here[0] + move[0], x = here[1] + move[1];
                if (y > 0 && y < height && x > 0 && x < width && !open[y][x]) choices.add(new int[] {y, x});
            }
            if (choices.isEmpty()) {
                trail.remove(trail.size() - 1);
                continue;
            }
            int[] next = choices.get(random.nextInt(choices.size()));
            open[next[0]][next[1]] = true;
            open[(here[0] + next[0]) / 2][(here[1] + next[1]) / 2] = true;
            trail.add(next);
        }
        return open;
    }
}
