import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Runs your solver on one maze, and prints what it answers. It does not judge the answers. */
public class RunMaze {
    private static final String USAGE = "usage: java RunMaze FILE [--power K] [--from ROW,COL] [--to ROW,COL]";

    private Maze maze;
    private int[] start;
    private int[] end;
    private int superpowers;

    private RunMaze() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments.length % 2 == 0 || arguments[0].startsWith("-")) stop(USAGE);
        RunMaze run = new RunMaze();
        try {
            run.readFile(arguments[0]);
        } catch (IOException problem) {
            stop("cannot read " + arguments[0] + ": " + problem);
        }
        for (int i = 1; i < arguments.length; i += 2) run.readOption(arguments[i], arguments[i + 1]);
        run.solve();
    }

    /** Reads the walls, S, E and a line such as "k = 2". The ends are the corners if they are not marked. */
    private void readFile(String fileName) throws IOException {
        maze = Maze.readMaze(fileName);
        start = new int[] {0, 0};
        end = new int[] {maze.getRows() - 1, maze.getColumns() - 1};
        int y = -1; // The line of the drawing, counted from its top wall.
        for (String line : Files.readAllLines(Paths.get(fileName))) {
            if (y >= 0 || line.contains("#")) y++;
            if (line.strip().matches("k *=.*")) {
                superpowers = number(line.substring(line.indexOf('=') + 1));
            } else if (y % 2 == 1 && y < 2 * maze.getRows()) {
                if (line.contains("S")) start = new int[] {y / 2, (line.indexOf('S') - 1) / 2};
                if (line.contains("E")) end = new int[] {y / 2, (line.indexOf('E') - 1) / 2};
            }
        }
    }

    private void readOption(String name, String value) {
        switch (name) {
            case "--power": superpowers = number(value); break;
            case "--from": start = room(value); break;
            case "--to": end = room(value); break;
            default: stop(USAGE);
        }
    }

    private void solve() throws Exception {
        MazeSolverWithPower solver = new MazeSolverWithPower();
        solver.initialize(maze);
        System.out.println("query: " + start[0] + "," + start[1] + " to " + end[0] + "," + end[1]
                + ", budget " + superpowers);
        Integer length = superpowers == 0
                ? solver.pathSearch(start[0], start[1], end[0], end[1])
                : solver.pathSearch(start[0], start[1], end[0], end[1], superpowers);
        System.out.println("length: " + (length == null ? "none" : length));
        MazePrinter.printMaze(maze);

        StringBuilder counts = new StringBuilder();
        try {
            for (int k = 0; k < 10; k++) counts.append(" ").append(solver.numReachable(k));
        } catch (UnsupportedOperationException unwritten) {
            counts.append(" ").append(unwritten.getMessage());
        }
        System.out.println("counts for k = 0 to 9:" + counts);
    }

    private int[] room(String text) {
        String[] parts = text.split(",");
        if (parts.length != 2) stop("expected a row and a column, as in 2,5, but found " + text);
        int row = number(parts[0]), col = number(parts[1]);
        if (row >= maze.getRows() || col >= maze.getColumns()) stop("room " + text + " is outside the maze");
        return new int[] {row, col};
    }

    private static int number(String text) {
        if (!text.strip().matches("[0-9]{1,9}")) stop("expected a whole number, but found " + text);
        return Integer.parseInt(text.strip());
    }

    private static void stop(String message) {
        System.err.println(message);
        System.exit(2);
    }
}
