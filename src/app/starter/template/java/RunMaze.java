import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** Runs your solver on one maze, and prints what it answers. It does not judge the answers. */
public class RunMaze {
    private static final String USAGE = "usage: java RunMaze FILE [--power BUDGET] [--from ROW,COL] [--to ROW,COL]";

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
        try {
            run.solve();
        } catch (UnsupportedOperationException problem) {
            if (!"not yet implemented".equals(problem.getMessage())) throw problem;
            System.out.println("Nothing to test yet: the search in MazeSolverWithPower.java is not written.");
            System.exit(1);
        }
    }

    /**
     * Reads a maze that is drawn like the starter's. The ends are the corners if they are not marked.
     * Anything else is refused, since powermaze might give it another meaning.
     */
    private void readFile(String fileName) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String line : Files.readAllLines(Paths.get(fileName))) lines.add(line.replace("\uFEFF", "").stripTrailing());
        while (!lines.isEmpty() && lines.get(lines.size() - 1).isEmpty()) lines.remove(lines.size() - 1);
        if (!lines.isEmpty() && lines.get(lines.size() - 1).matches("(budget|k) = [0-9]+")) {
            superpowers = number(lines.remove(lines.size() - 1).split("=")[1]);
        }
        if (lines.size() < 3 || lines.size() % 2 == 0) refuse(fileName, "it needs an odd number of lines, at least 3");

        for (int y = 0; y < lines.size(); y++) {
            String line = lines.get(y);
            if (line.length() != lines.get(0).length() || !fits(line, y, lines.size())) {
                refuse(fileName, "line " + (y + 1) + " does not fit");
            }
            for (int x = 1; x < line.length(); x += 2) {
                char mark = line.charAt(x);
                if ((mark == 'S' && start != null) || (mark == 'E' && end != null)) refuse(fileName, "it has more than one " + mark);
                if (mark == 'S') start = new int[] {y / 2, x / 2};
                if (mark == 'E') end = new int[] {y / 2, x / 2};
            }
        }
        maze = Maze.readMaze(fileName);
        if (start == null) start = new int[] {0, 0};
        if (end == null) end = new int[] {maze.getRows() - 1, maze.getColumns() - 1};
    }

    /** Whether a line has walls, corners and rooms in their places, and no gap in the outer wall. */
    private static boolean fits(String line, int y, int height) {
        boolean isOuter = y == 0 || y == height - 1;
        if (line.length() < 3 || line.length() % 2 == 0) return false;
        for (int x = 0; x < line.length(); x++) {
            String allowed = "# ";
            if (isOuter || x == 0 || x == line.length() - 1 || (x % 2 == 0 && y % 2 == 0)) allowed = "#";
            else if (x % 2 == 1 && y % 2 == 1) allowed = " SE";
            if (allowed.indexOf(line.charAt(x)) < 0) return false;
        }
        return true;
    }

    private static void refuse(String fileName, String reason) {
        stop(fileName + ": " + reason + ". RunMaze reads only mazes like those in `mazes`, with no gap in the outer wall."
                + " For others, use `powermaze run`.");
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
